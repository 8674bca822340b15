import type Tesseract from 'tesseract.js';
import type { PageImage } from '../pdf/render-page';
import { languageOf, type Language } from './languages';
import { Recogniser } from './recogniser';
import type { Scan } from './scanned-sheet';

const SURE = 70;
/** The share of a page's words that must be sure for it to count as read. */
const LEGIBLE = 0.5;
const MIN_CONTRAST = 48;

const wordsOf = (lines: Tesseract.Line[]): Tesseract.Word[] =>
  lines.flatMap((line) => line.words).filter(({ text }) => /\p{L}{2}/u.test(text));

const sureWords = (lines: Tesseract.Line[]): Tesseract.Word[] =>
  wordsOf(lines).filter(({ confidence }) => confidence >= SURE);

/** Tesseract also reads lines that run down the page, but their places are of no use until the page is turned. */
const isUpright = ({ text, bbox }: Tesseract.Word): boolean => text.length < 4 || bbox.x1 - bbox.x0 > bbox.y1 - bbox.y0;

const hasInk = ({ pixels }: PageImage): boolean =>
  pixels.some((grey) => Math.abs(grey - (pixels[0] ?? 0)) > MIN_CONTRAST);

/** Finds each page's language and which way is up. Pages of a file mostly share both, so it tries the last page's first. */
export class PageScanner {
  readonly #recogniser = new Recogniser();
  #language: Language = 'eng';
  #turns = 0;

  async scan(render: (turns: number) => PageImage | undefined): Promise<Scan | undefined> {
    for (const turns of new Set([this.#turns, 0, 3, 1, 2])) {
      const image = render(turns);
      if (!image || !hasInk(image)) return undefined;
      const lines = await this.#read(image);
      if (lines.length === 0) return undefined;
      if (sureWords(lines).filter(isUpright).length <= LEGIBLE * wordsOf(lines).length) continue;
      this.#turns = turns;
      return { lines, image, turns };
    }
    return undefined;
  }

  close(): Promise<void> {
    return this.#recogniser.close();
  }

  async #read(image: PageImage): Promise<Tesseract.Line[]> {
    const expected = this.#language;
    const lines = await this.#recogniser.lines(image, expected);
    this.#language = languageOf(
      sureWords(lines).map(({ text }) => text),
      expected,
    );
    return this.#language === expected ? lines : this.#recogniser.lines(image, this.#language);
  }
}

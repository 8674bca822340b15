import type { Passage } from '#contract/document';
import { has } from './cue';
import type { Grammar } from './grammar';
import type { Marker } from './numbering';
import { plainForm } from './words';

const MOST_HEADING_WORDS = 12;
const MOST_RUN_IN_WORDS = 9;
/** Headings that the file does not mark as such rank below those that it does. */
const UNMARKED_RANK = 10;
export const RUN_IN_RANK = 20;

function isTitle(text: string, mostWords: number, grammar: Grammar): boolean {
  if (text.length > 140) return false;
  const plain = plainForm(text);
  const inTitleCase = !/(?:^| )\p{Ll}{5}/u.test(text);
  return plain.split(' ').length - 2 <= (inTitleCase ? 2 : 1) * mostWords && !has(plain, grammar.verb);
}

/** The rank of a passage that is a heading, whether or not the file says so; otherwise null. */
export function headingRank(
  text: string,
  passage: Passage,
  marker: Marker,
  grammar: Grammar,
  inList: boolean,
): number | null {
  const title = text.slice(marker.length);
  if (passage.kind === 'heading') {
    const isSentence = /[.:;]$/.test(title) && has(plainForm(title), grammar.verb);
    return isSentence || title.length > 200 ? null : passage.level;
  }
  if (passage.kind === 'row' || title.length > 140) return null;
  if (has(plainForm(title), grammar.annexHeading) && isTitle(title, 2 * MOST_HEADING_WORDS, grammar)) return 2;
  if (inList || marker.style.startsWith('bullet') || !/^\p{Lu}/u.test(title)) return null;
  if (/[,;]$|[:.] \S|https?:/.test(title) || !isTitle(title, MOST_HEADING_WORDS, grammar)) return null;
  if (marker.depth > 0) return UNMARKED_RANK + marker.depth;
  return /[.:]$/.test(title) || title.split(',').length > 2 ? null : UNMARKED_RANK + 6;
}

/** Whether a paragraph's first sentence is its title, as in "4.2 Audits. The customer may …". */
export function isRunInHeading(sentence: string, grammar: Grammar): boolean {
  return !/: \S/.test(sentence) && isTitle(sentence, MOST_RUN_IN_WORDS, grammar);
}

export class HeadingPath {
  private path: { rank: number; normal: string; style: string | null }[] = [];
  nearest = ' ';
  all = ' ';

  /** `style` is that of its number, if it has one. */
  open(rank: number, normal: string, style: string | null = null): void {
    this.set([...this.path.filter((heading) => heading.rank < rank), { rank, normal, style }]);
  }

  closeFrom(rank: number): void {
    if ((this.path.at(-1)?.rank ?? 0) >= rank) this.set(this.path.filter((heading) => heading.rank < rank));
  }

  /** "7. Audits. The customer may …" ends the section under the bare heading "6. Sub-processors". */
  closeSibling(style: string): void {
    const sibling = this.path.find((heading) => heading.rank > UNMARKED_RANK && heading.style === style);
    if (sibling) this.closeFrom(sibling.rank);
  }

  private set(path: typeof this.path): void {
    this.path = path;
    this.nearest = path.at(-1)?.normal ?? ' ';
    this.all = path.map(({ normal }) => normal).join('/') || ' ';
  }
}

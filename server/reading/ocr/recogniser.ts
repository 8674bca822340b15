import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';
import type { PageImage } from '../pdf/render-page';
import type { Language } from './languages';

const require = createRequire(import.meta.url);

const DATA_PACKAGES: Record<Language, () => string> = {
  eng: () => require.resolve('@tesseract.js-data/eng'),
  deu: () => require.resolve('@tesseract.js-data/deu'),
  fra: () => require.resolve('@tesseract.js-data/fra'),
  spa: () => require.resolve('@tesseract.js-data/spa'),
  nld: () => require.resolve('@tesseract.js-data/nld'),
};

/** Tesseract, with one language's model loaded at a time. */
export class Recogniser {
  #loaded?: { language: Language; worker: Tesseract.Worker };

  async lines({ width, height, pixels }: PageImage, language: Language): Promise<Tesseract.Line[]> {
    if (this.#loaded?.language !== language) {
      await this.close();
      this.#loaded = { language, worker: await startWorker(language) };
    }
    const greymap = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
    const { worker } = this.#loaded;
    const lines = await recognise(worker, greymap, Tesseract.PSM.AUTO);
    // Its search for columns finds nothing on a page of a few scattered words, such as a signature block.
    return lines.length > 0 ? lines : recognise(worker, greymap, Tesseract.PSM.SPARSE_TEXT);
  }

  async close(): Promise<void> {
    await this.#loaded?.worker.terminate();
    this.#loaded = undefined;
  }
}

async function recognise(worker: Tesseract.Worker, image: Buffer, layout: Tesseract.PSM): Promise<Tesseract.Line[]> {
  await worker.setParameters({ tessedit_pageseg_mode: layout });
  const { data } = await worker.recognize(image, {}, { text: false, blocks: true });
  return (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
}

async function startWorker(language: Language): Promise<Tesseract.Worker> {
  const worker = await Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, {
    // Without these two it would download the model and keep a copy in the working directory.
    langPath: join(dirname(DATA_PACKAGES[language]()), '4.0.0_best_int'),
    cacheMethod: 'none',
    // A failed job rejects its promise; without a handler it would also throw where nothing can catch it.
    errorHandler: () => undefined,
  });
  // A file inside Tesseract's own memory, on every system. Otherwise it writes its remarks to the terminal.
  await worker.setParameters({ debug_file: '/dev/null' });
  return worker;
}

import { PDFDocument, PDFName, PDFRawStream, decodePDFRawStream } from 'pdf-lib';
import { expect, test, vi } from 'vitest';
import { documentText, wordBox } from '#contract/document';
import { findings } from '#contract/findings';
import { analyse } from '#server/analysis/analyse';
import { cutPages } from '#server/features/search/text/cut-pages';
import { readDocument } from '#server/reading/read-document';
import { dpaWithAnnexes } from '../support/annexes';
import { dpaPdf } from '../support/contracts';
import { buildPdf } from '../support/documents/pdf';
import { expectSurvival, unlessHung } from '../support/fuzz/expect-survival';
import { DOCX, RICH_TEXT } from '../support/fuzz/fixtures';
import { LINES, mutate, mutateArchive, mutateBytes, mutateMarkup, WORDS } from '../support/fuzz/mutate';

// Recognising a page takes seconds, and is Tesseract's work.
vi.mock('#server/reading/ocr/read-scans', () => ({ readScans: async (_pdf, layers) => layers }));

const MARKDOWN = dpaWithAnnexes().content;

/** What is read must be fit to store, send, index and analyse. */
async function read(file) {
  const { document, words } = await readDocument(Buffer.from(file));
  documentText.parse(document);
  wordBox.array().array().parse(words);
  expect(document.text).not.toContain('\0');
  for (const { start, end } of [...document.passages, ...document.pages])
    if (start > end || end > document.text.length) throw new Error('A passage or page lies outside the text.');
  cutPages(document);
  findings.parse(unlessHung(() => analyse(document, null)));
}

test('Markdown', () =>
  expectSurvival('markdown', 25, (dice) => read(mutate(MARKDOWN, dice.pick([WORDS, LINES]), dice))));

test('plain text', () =>
  expectSurvival('text', 25, (dice) =>
    read(mutate(MARKDOWN.replace(/[#*|]|-{3,}/g, '').replaceAll('\n\n\n', '\f'), dice.pick([WORDS, LINES]), dice)),
  ));

test('HTML', () => expectSurvival('html', 150, (dice) => read(`<html>${mutateMarkup(RICH_TEXT, dice)}`)));

test('DOCX', () => expectSurvival('docx', 200, (dice) => read(mutateArchive(DOCX, dice))));

test('a damaged PDF', async () => {
  const pdf = await dpaPdf({});
  await expectSurvival('pdf bytes', 20, (dice) => read(mutateBytes(pdf.content, dice)));
});

const MEASURES = ['0', '-1', '0.0001', '1', '-300', '14400', '99999999', '2147483648', `1${'0'.repeat(38)}.0`];

test('a PDF with odd measures on its pages', async () => {
  const page = ({ line, paragraphs, rule }) => {
    line('Running head', { y: 40 });
    line('1. Security', { bold: true, y: 110 });
    for (const x of [72, 310])
      paragraphs(['The Processor shall keep the per- sonal data safe. '.repeat(4)], { x, width: 210 });
    for (const y of [400, 420, 440]) {
      for (const x of [72, 250, 400]) line(`Cell ${x}`, { x, y });
      rule(y + 5);
    }
    line('1 A footnote', { y: 760, size: 8 });
  };
  const sound = await buildPdf(page, page);

  await expectSurvival('pdf layout', 60, async (dice) => {
    const pdf = await PDFDocument.load(sound);
    const { context } = pdf;
    const odds = dice.pick([5, 30, 200]);
    for (const [reference, object] of context.enumerateIndirectObjects()) {
      if (!(object instanceof PDFRawStream)) continue;
      const drawn = Buffer.from(decodePDFRawStream(object).decode()).toString('latin1');
      const changed = drawn.replace(/(?<=\s)[\d.]+(?= )/g, (value) => (dice.oneIn(odds) ? dice.pick(MEASURES) : value));
      context.assign(reference, context.stream(mutate(changed, LINES, dice)));
    }
    const box = [0, 0, 595, 842].map((side) => (dice.oneIn(6) ? Number(dice.pick(MEASURES)) : side));
    pdf.getPage(0).node.set(PDFName.of(dice.pick(['MediaBox', 'CropBox'])), context.obj(box));
    pdf.getPage(0).node.set(PDFName.of('Rotate'), context.obj(dice.pick([0, 0, 90, -90, 45])));
    await read(await pdf.save());
  });
});

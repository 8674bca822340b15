import type { DocumentText, Page, Passage } from '#contract/document';

function passageOf(line: string): Pick<Passage, 'kind' | 'level'> & { words: string } {
  const [, hashes, title] = /^(#+) (.*)/.exec(line) ?? [];
  if (hashes && title) return { kind: 'heading', level: hashes.length, words: title };
  if (line.includes('\t')) return { kind: 'row', level: 0, words: line };
  if (line.startsWith('- ')) return { kind: 'item', level: 1, words: line.slice(2) };
  return { kind: 'paragraph', level: 0, words: line };
}

/**
 * A document for tests, with one passage to a line. "# " opens a heading, "- " a bullet, and tabs part a row's cells.
 * Each argument is a page; an empty one is unread.
 */
export function documentOf(...pageTexts: string[]): DocumentText {
  const passages: Passage[] = [];
  const pages: Page[] = [];
  let text = '';
  for (const pageText of pageTexts) {
    const start = text.length;
    for (const line of pageText.split('\n').filter((each) => each.trim())) {
      const { words, kind, level } = passageOf(line.trim());
      const opensTable = kind === 'row' && passages.at(-1)?.kind !== 'row';
      passages.push({ kind, level: opensTable ? 1 : level, start: text.length, end: text.length + words.length });
      text += `${words}\n`;
    }
    const source = text.length > start ? 'text' : 'unread';
    pages.push({ number: pages.length + 1, start, end: text.length, source, size: null });
  }
  return { format: 'text', text, passages, pages, notes: [] };
}

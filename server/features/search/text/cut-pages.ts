import type { DocumentText } from '#contract/document';

/** Twice a dense page. PostgreSQL numbers only the first 16,383 words of a row. */
const LONGEST_PART = 12_000;

export interface PagePart {
  page: number;
  start: number;
  text: string;
}

/** A word that is hyphenated across two pages stays with the first. */
function afterWord(text: string, at: number): number {
  if (!/[\p{Ll}\p{Lu}]/u.test(text.charAt(at - 1))) return at;
  return at + (/^\p{Ll}*/u.exec(text.slice(at, at + 40))?.[0].length ?? 0);
}

function endOfPart(text: string, start: number, end: number): number {
  if (end - start <= LONGEST_PART) return end;
  const part = text.slice(start, start + LONGEST_PART);
  const gap = [part.lastIndexOf('\n'), part.lastIndexOf(' ')].find((at) => at > LONGEST_PART / 2);
  return start + (gap ?? part.replace(/[\ud800-\udbff]$/, '').length);
}

/** What is indexed as one row each: every page that has text, and a very long one in parts. */
export function cutPages({ text, pages }: Pick<DocumentText, 'text' | 'pages'>): PagePart[] {
  const parts: PagePart[] = [];
  for (const page of pages) {
    const end = afterWord(text, page.end);
    for (let start = afterWord(text, page.start); start < end;) {
      const next = endOfPart(text, start, end);
      parts.push({ page: page.number, start, text: text.slice(start, next) });
      start = next;
    }
  }
  return parts;
}

import type { DocumentText, Span } from '#contract/document';

/** A bracket holds a prompt or an example, unless it is a footnote's number or a ticked box. */
const BLANK =
  /\[(?![\dxX✓✔ ]{0,3}\])[^\]]{0,600}\]|\{[^{}\n]{1,200}\}|<(?![^>]*[@/])[^<>\n]{2,200}>|_{3,}|[.…]{5,}|…{2,}|\b(?:TB[CD]|X{3,})\b|\bto be (?:completed|filled in|inserted|specified by)\b|\bclick (?:or tap )?here to enter\b/gi;
const PROMPT =
  /^(?:[^:\t]{0,140}[:\t]\s*)?\(?(?:please (?:list|describe|insert|enter|specify|state|complete)|insert|describe|specify|enter|examples?:|à compléter|à préciser|bitte|invullen|vul )[^:]*$/i;

/** Tells whether a stretch of a document is, or holds, a part of a form that nobody has filled in. */
export function blankFinder({ text }: DocumentText): (span: Span) => boolean {
  const blanks = Array.from(text.matchAll(BLANK), ({ 0: blank, index }) => ({
    start: index,
    end: index + blank.length,
  }));
  return ({ start, end }) =>
    PROMPT.test(text.slice(start, end)) || blanks.some((blank) => blank.start < end && start < blank.end);
}

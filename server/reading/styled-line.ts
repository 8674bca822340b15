import type { Span } from '#contract/document';
import { cleanText } from './characters';

/** A line of text with what matters of its styling. */
export interface StyledLine {
  text: string;
  links: Span[];
  bold: boolean;
}

export interface Run {
  text: string;
  bold?: boolean;
  link?: boolean;
  /** A space that counts only before a word or a quotation. */
  gap?: boolean;
}

export function lineOf(runs: Run[]): StyledLine {
  const links: Span[] = [];
  let text = '';
  let afterSpace = true;
  let plain = '';
  for (const [index, run] of runs.entries()) {
    if (run.gap && !/^[\p{L}"“]/u.test(runs[index + 1]?.text ?? '')) continue;
    const cleaned = cleanText(run.text);
    const piece: string = afterSpace ? cleaned.trimStart() : cleaned;
    if (piece === '') continue;
    if (run.link && piece !== ' ') {
      const end = text.length + piece.trimEnd().length;
      const last = links.at(-1);
      if (last && text.length - last.end <= Number(afterSpace)) last.end = end;
      else links.push({ start: text.length + piece.length - piece.trimStart().length, end });
    }
    if (!run.bold) plain += piece;
    text += piece;
    afterSpace = piece.endsWith(' ');
  }
  // A heading's number and closing punctuation are often left out of its bold type.
  return { text: text.trimEnd(), links, bold: plain.length < text.length && !/\p{L}{3}/u.test(plain) };
}

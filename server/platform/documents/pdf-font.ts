import { createRequire } from 'node:module';
import type { TFontDictionary } from 'pdfmake/interfaces';

/** Roboto comes with pdfmake and has the Latin, Greek and Cyrillic alphabets. */
export const FONTS = createRequire(import.meta.url)('pdfmake/fonts/Roboto.js') as TFontDictionary;

/** Signs that contracts use and Roboto lacks. Unreplaced, a ticked box and an empty one would look alike. */
const STAND_INS: [RegExp, string][] = [
  [/\u202f/g, '\u00a0'],
  [/[☐□]/g, '[ ]'],
  [/[☑☒]/g, '[x]'],
  [/[✓✔]/g, '√'],
  [/[✗✘]/g, '×'],
  [/[▪■◦‣►➢]/g, '•'],
  [/[→⇒➔]/g, '->'],
];

export function printable(text: string): string {
  return STAND_INS.reduce((result, [sign, standIn]) => result.replace(sign, standIn), text);
}

const OTHER_ALPHABET = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u;

/** A note for a text that the font cannot show whole, so that no word goes missing in silence. */
export function fontNotes(text: string): string[] {
  const note = 'This PDF shows only Latin, Greek and Cyrillic letters. The Word export has the others as well.';
  return OTHER_ALPHABET.test(text) ? [note] : [];
}

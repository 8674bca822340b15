const LONGEST_WORD = 60;
const WORD = new RegExp(`[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]{0,${LONGEST_WORD - 1}}`, 'gu');
const BEYOND_ASCII = /[\u0080-\uffff]/;

/** The words and numbers of a text, in their own case but without accents. Punctuation only parts them. */
export function wordsOf(text: string): string[] {
  const words = text.match(WORD) ?? [];
  return BEYOND_ASCII.test(text) ? words.map(withoutAccents) : words;
}

function withoutAccents(word: string): string {
  if (!BEYOND_ASCII.test(word)) return word;
  return word.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').replaceAll('œ', 'oe');
}

/** The form that cues are matched against: one space before, between and after the words. */
export function spaced(words: string[]): string {
  return words.length === 0 ? ' ' : ['', ...words, ''].join(' ');
}

/** "Art. 28(3) – Sub-processor’s" becomes " art 28 3 sub processor s ". */
export function plainForm(text: string): string {
  return spaced(wordsOf(text)).toLowerCase();
}

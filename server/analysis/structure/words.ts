const LONGEST_WORD = 60;
const WORD = new RegExp(`[\\p{L}\\p{N}]{1,${LONGEST_WORD}}`, 'gu');
const SPACE = 0x20;

function isAsciiLetterOrDigit(code: number): boolean {
  const lower = code | 0x20;
  return (lower >= 0x61 && lower <= 0x7a) || (code >= 0x30 && code <= 0x39);
}

/** ASCII's signs, and typographic spaces, quotes, dashes and bullets. */
function isSign(code: number): boolean {
  return code < 0xaa || (code >= 0x2000 && code < 0x2070);
}

let scratch = Buffer.allocUnsafe(4096);

/** Null for a text with other characters or an overlong word. This is the analyser's hottest loop. */
function asciiForm(text: string): string | null {
  if (scratch.length < text.length + 2) scratch = Buffer.allocUnsafe(2 * text.length);
  scratch[0] = SPACE;
  let length = 1;
  let wordStart = 1;
  for (let at = 0; at <= text.length; at += 1) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    if (isAsciiLetterOrDigit(code)) scratch[length++] = code;
    else if (!isSign(code) || length - wordStart > LONGEST_WORD) return null;
    else if (length > wordStart) {
      scratch[length++] = SPACE;
      wordStart = length;
    }
  }
  return scratch.toString('latin1', 0, length);
}

function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').replaceAll('œ', 'oe');
}

/** The form that cues are matched against: one space before, between and after the words. */
export function spaced(words: string[]): string {
  return words.length === 0 ? ' ' : ['', ...words, ''].join(' ');
}

/** A text's words and numbers, spaced, in their own case but without accents. Punctuation only parts them. */
export function casedForm(text: string): string {
  const form = asciiForm(text);
  if (form !== null) return form;
  const bare = withoutAccents(text);
  return asciiForm(bare) ?? spaced(bare.match(WORD) ?? []);
}

export function wordsOf(text: string): string[] {
  return casedForm(text).split(' ').slice(1, -1);
}

/** "Art. 28(3) – Sub-processor’s" becomes " art 28 3 sub processor s ". */
export function plainForm(text: string): string {
  return casedForm(text).toLowerCase();
}

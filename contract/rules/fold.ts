/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };
const UNDIVIDED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** The form in which names are compared and sorted: without case or accents. SQLite's `lower()` folds ASCII only. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(UNDIVIDED, (letter) => PLAIN[letter] ?? letter);
}

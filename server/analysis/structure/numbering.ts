import type { Passage } from '#contract/document';

const MARKER =
  /^(?:(?<bullet>[-–•·▪●○◦*]) |(?:§ ?)?(?<open>\()?(?<number>\d{1,2}(?:\.\d{1,2}){0,4})(?<close>[.)]{0,2})\s|\(?(?<letters>[a-z]|[ivx]{2,5})[.)]\s)/i;

export interface Marker {
  /** Equal for the items of one list; empty for a plain paragraph. */
  style: string;
  /** How many parts a decimal number has: 2 for "4.1". Otherwise 0. */
  depth: number;
  length: number;
  /** Whether it could open a list: 1, a or i. */
  isFirst: boolean;
}

export function markerOf(text: string, passage: Passage, previousLetter: string): Marker & { letter: string } {
  const match = MARKER.exec(text);
  const { number, letters = '', open, close } = match?.groups ?? {};
  const level = passage.kind === 'item' ? String(passage.level) : '';
  const found = { depth: 0, length: match?.[0].length ?? 0, letter: '', isFirst: /^[1ai]$/i.test(number ?? letters) };
  if (number && !open && close !== ')') {
    const depth = number.split('.').length;
    return { ...found, depth, style: `decimal${depth}${depth === 1 ? level : ''}` };
  }
  if (number) return { ...found, style: `bracketed${level}` };
  if (letters) {
    const followsItsLetter = letters.length === 1 && letters.charCodeAt(0) === previousLetter.charCodeAt(0) + 1;
    if (/^[ivx]+$/i.test(letters) && !followsItsLetter) return { ...found, style: 'roman' };
    return { ...found, style: 'letter', letter: letters };
  }
  return { ...found, style: match || level ? `bullet${level}` : '' };
}

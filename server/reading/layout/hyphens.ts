import type { Word } from './sheet';

const CONJUNCTION = /^(?:and|or|und|oder|bzw\.|sowie|en|of|et|ou)$/;
const PREFIX = /^(?:e|non|self|sous|third|cross)$/;

/** How a word that ends a line with a hyphen meets the word that starts the next. */
type Joint = 'mend' | 'hyphen' | 'space';

export type Hyphenation = (before: string, after: string) => Joint;

const headOf = (word: string): string => /\p{L}+(?=-$)/u.exec(word.slice(-40))?.[0].toLowerCase() ?? '';
const tailOf = (word: string): string => /^\p{L}+/u.exec(word)?.[0].toLowerCase() ?? '';

/** Decides by how the document spells its words elsewhere. */
export function hyphenationOf(pages: { words: Word[] }[]): Hyphenation {
  const whole = new Set<string>();
  const rejoined: string[] = [];
  for (const { words } of pages) {
    let before = '';
    for (const { text } of words) {
      if (before.endsWith('-')) rejoined.push(headOf(before) + tailOf(text));
      else if (!text.endsWith('-')) whole.add(text);
      before = text;
    }
  }
  const known = new Set(
    [...whole]
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)*/gu),
  );
  // Most contracts are set without hyphenation, and then a hyphen that ends a line belongs to the word.
  const breaksWords = rejoined.some((word) => word.length > 5 && known.has(word));

  return (before, after) => {
    if (before.length < 2 || before.endsWith('--')) return 'space';
    const [head, tail] = [headOf(before), tailOf(after)];
    if (!head || !tail || /[/@]/.test(before) || known.has(`${head}-${tail}`)) return 'hyphen';
    if (known.has(head + tail)) return 'mend';
    // "Hard- und Software"
    if (CONJUNCTION.test(after)) return 'space';
    const isCompound = head.length > 2 && tail.length > 3 && (known.has(head) || head === 'sub') && !breaksWords;
    const changesCase = /^\P{Ll}/u.test(after) !== /\p{Lu}{2}-$/u.test(before);
    return isCompound || changesCase || PREFIX.test(head) ? 'hyphen' : 'mend';
  };
}

import type { Word } from './sheet';

const CONJUNCTION = /^(?:and|or|und|oder|bzw\.|sowie|en|of|et|ou)$/;
const PREFIX = /^(?:e|non|self|sub|sous|third|cross|multi)$/;

/** How a word that ends a line with a hyphen meets the word that starts the next. */
export type Joint = 'mend' | 'hyphen' | 'space';

export type Hyphenation = (before: string, after: string) => Joint;

/** Decides by how the document spells its words elsewhere. */
export function hyphenationOf(pages: { words: Word[] }[]): Hyphenation {
  let known: Set<string> | undefined;
  const vocabulary = () => {
    const whole = pages.flatMap(({ words }) =>
      words.filter((word, index) => !word.text.endsWith('-') && !words[index - 1]?.text.endsWith('-')),
    );
    return new Set(
      [...new Set(whole.map((word) => word.text))]
        .join(' ')
        .toLowerCase()
        .match(/\p{L}+(?:-\p{L}+)*/gu),
    );
  };

  return (before, after) => {
    if (before.length < 2 || before.endsWith('--')) return 'space';
    const head = /\p{L}+(?=-$)/u.exec(before.slice(-40))?.[0].toLowerCase();
    const tail = /^\p{L}+/u.exec(after)?.[0].toLowerCase();
    if (!head || !tail || /\/|@/.test(before)) return 'hyphen';
    known ??= vocabulary();
    if (known.has(`${head}-${tail}`)) return 'hyphen';
    if (known.has(head + tail)) return 'mend';
    // "Hard- und Software"
    if (CONJUNCTION.test(after)) return 'space';
    const isCompound = head.length > 2 && tail.length > 3 && known.has(head) && known.has(tail);
    const changesCase = /^\P{Ll}/u.test(after) !== /\p{Lu}{2}-$/u.test(before);
    return isCompound || changesCase || PREFIX.test(head) ? 'hyphen' : 'mend';
  };
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge-texts';

const html = (words: string) => words.replace(/\s*(\S+)\s*/g, '<p>$1</p>');

test.each([
  ['neighbouring paragraphs', 'a B c', 'a b C', 'a B C'],
  ['a deletion and an addition', 'a c', 'a b c d', 'a c d'],
  ['one paragraph, in two ways', 'a B1 c', 'a B2 c', 'a B1 B2 c'],
  ['one paragraph, in the same way', 'a B c', 'a B c', 'a B c'],
  ['a paragraph that the other deleted', 'a c', 'a B c', 'a B c'],
])('merges changes to %s', (_case, theirs, mine, merged) => {
  expect(mergeTexts(html('a b c'), html(theirs), html(mine))).toBe(html(merged));
});

test('whatever either person wrote is in the result', () => {
  const base = ['a', 'b', 'c', 'd', 'e'];
  const editsBy = (who: string) =>
    fc
      .array(fc.constantFrom('keep', 'delete', 'change', 'add'), { minLength: 5, maxLength: 5 })
      .map((edits) =>
        base.flatMap(
          (word, at) =>
            ({ keep: [word], delete: [], change: [who + word], add: [word, who + word] })[edits[at] ?? 'keep'],
        ),
      );
  fc.assert(
    fc.property(editsBy('their-'), editsBy('my-'), (theirs, mine) => {
      const merged = mergeTexts(html(base.join(' ')), html(theirs.join(' ')), html(mine.join(' ')));
      const owed = [...theirs, ...mine].filter(
        (word) => !base.includes(word) || (theirs.includes(word) && mine.includes(word)),
      );
      for (const word of owed) expect(merged).toContain(html(word));
    }),
    { seed: 6, numRuns: 100 },
  );
});

import { diffArrays } from 'diff';

function blocksOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  // Words outside any paragraph are given one, as the editor would.
  for (const node of Array.from(body.childNodes)) {
    if (node instanceof Text && node.data.trim())
      body.insertBefore(body.ownerDocument.createElement('p'), node).append(node);
  }
  return [...body.children].map(({ outerHTML }) => outerHTML);
}

/** By the position of a block in the base: whether it is still there, and what has come before it or in its place. */
function changesTo(base: string[], html: string): { kept: Set<number>; added: Map<number, string[]> } {
  const [kept, added] = [new Set<number>(), new Map<number, string[]>()];
  let [position, changeStart] = [0, 0];
  for (const change of diffArrays(base, blocksOf(html))) {
    if (change.added) added.set(changeStart, change.value);
    else if (change.removed) position += change.count;
    else {
      for (const _ of change.value) kept.add(position++);
      changeStart = position;
    }
  }
  return { kept, added };
}

/**
 * Both people's changes to one base, by whole paragraphs, lists and tables. Where both changed the same one, both of
 * theirs are given, for a person to choose between.
 */
export function mergeTexts(baseHtml: string, theirHtml: string, myHtml: string): string {
  const base = blocksOf(baseHtml);
  const [theirs, mine] = [changesTo(base, theirHtml), changesTo(base, myHtml)];
  const blocks = [...base, ''].flatMap((block, position) => {
    const fromThem = theirs.added.get(position) ?? [];
    const fromMe = mine.added.get(position)?.filter((added) => !fromThem.includes(added)) ?? [];
    return [...fromThem, ...fromMe, theirs.kept.has(position) && mine.kept.has(position) ? block : ''];
  });
  return blocks.join('');
}

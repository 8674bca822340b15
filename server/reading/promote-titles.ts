import type { Block } from './block';
import { endsSentence, fitsHeading, isTitleCase, markerOf } from './line-shapes';

const MAX_TITLE_WORDS = 6;
const MIN_BODY_LENGTH = 80;

/** Makes headings of the short lines that name the text below them, where no type or markup says so. */
export function promoteTitles<Kind extends Block>(blocks: Kind[]): Kind[] {
  return blocks.map((block, index) => {
    const [before, next] = [blocks[index - 1], blocks[index + 1]];
    if (!next || !fitsHeading(block.text) || !isTitleCase(block.text) || block.text.includes(':')) return block;
    if (isNumberedTitle(block, before, next)) return { ...block, kind: 'heading', level: 2 };
    return isBareTitle(block, before, next) ? { ...block, kind: 'heading', level: 3 } : block;
  });
}

function isNumberedTitle({ kind, level, text }: Block, before: Block | undefined, next: Block): boolean {
  if (kind !== 'item' || level > 1 || !/^\d/.test(markerOf(text) ?? '')) return false;
  const endsList =
    before?.kind === 'item' && before.level === 1 && markerOf(before.text) !== undefined && !endsSentence(before.text);
  return next.kind === 'paragraph' ? !endsList : next.kind === 'item' && next.level > 1;
}

function isBareTitle({ kind, text, links = [] }: Block, before: Block | undefined, next: Block): boolean {
  if (
    kind !== 'paragraph' ||
    links.length > 0 ||
    !/^\p{Lu}[\p{L} &/’'-]{3,}$/u.test(text) ||
    text.split(' ').length > MAX_TITLE_WORDS
  )
    return false;
  const followsText = !before || (endsSentence(before.text) && !before.text.endsWith(':'));
  return (
    followsText &&
    next.kind !== 'heading' &&
    next.kind !== 'row' &&
    (next.text.length > MIN_BODY_LENGTH || next.text.endsWith(':'))
  );
}

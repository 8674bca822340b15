import type { Block } from './blocks';

function leadsInto({ kind }: Block, next: Block): boolean {
  if (kind === 'heading' || kind === 'caption') return true;
  if (kind !== 'paragraph') return false;
  return next.kind === 'heading' ? next.level > 1 : next.kind !== 'paragraph';
}

/** Runs of blocks that belong on one page: headings and lead-ins, with what they introduce. */
export function keepTogether(blocks: Block[]): Block[][] {
  const groups: Block[][] = [];
  for (const [index, block] of blocks.entries()) {
    const previous = blocks[index - 1];
    if (previous && leadsInto(previous, block)) groups.at(-1)?.push(block);
    else groups.push([block]);
  }
  return groups;
}

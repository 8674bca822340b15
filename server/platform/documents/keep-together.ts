import type { RichBlock } from './rich-blocks';

function leadsInto(block: RichBlock, next: RichBlock, before?: RichBlock): boolean {
  if (block.kind === 'heading') return true;
  // Such as a matrix before and after measures, which are there to be compared.
  if (block.kind === 'table') return next.kind === 'table';
  if (block.kind !== 'paragraph') return false;
  // A chapter's opening words lead into its first part. Any other paragraph ends what came before.
  const isOpening = block.look !== undefined || (before?.kind === 'heading' && before.level === 1);
  if (next.kind === 'heading') return next.level > 1 && isOpening;
  return block.look !== undefined || next.kind !== 'paragraph';
}

/** Runs of blocks that belong on one page: headings and lead-ins, with what they introduce. */
export function keepTogether(blocks: RichBlock[]): RichBlock[][] {
  const groups: RichBlock[][] = [];
  for (const [index, block] of blocks.entries()) {
    const previous = blocks[index - 1];
    if (previous && leadsInto(previous, block, blocks[index - 2])) groups.at(-1)?.push(block);
    else groups.push([block]);
  }
  return groups;
}

import { concatenate, type Block } from './block';
import { endsClause, fitsHeading, isTitleCase, markerOf, startsLowerCase } from './line-shapes';

const MIN_WRAPPED_LENGTH = 60;

/** Corrects what only a block's neighbours can show. */
export const mendBlocks = (blocks: Block[]): Block[] => promoteTitles(joinCutSentences(blocks));

/** Text copied from a PDF has paragraph breaks where its pages or lines ended. */
function joinCutSentences(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  let pageBreaks = 0;
  for (const block of blocks) {
    const last = joined.at(-1);
    pageBreaks += block.pageBreaks ?? 0;
    if (last && isCut(last) && block.kind === 'paragraph' && startsLowerCase(block.text)) {
      Object.assign(last, concatenate([last, block], ' '));
    } else {
      joined.push({ ...block, pageBreaks });
      pageBreaks = 0;
    }
  }
  return joined;
}

const isCut = ({ kind, text }: Block): boolean =>
  (kind === 'paragraph' || kind === 'item') &&
  text.length > MIN_WRAPPED_LENGTH &&
  /\p{L}$/u.test(text.slice(-1)) &&
  !endsClause(text);

/** "2. Security" over the text that it names is a heading, though it was typed as a list item. */
function promoteTitles(blocks: Block[]): Block[] {
  return blocks.map((block, index) => {
    const [before, next] = [blocks[index - 1], blocks[index + 1]];
    if (block.kind !== 'item' || block.level > 1 || !next || !/^\d/.test(markerOf(block.text) ?? '')) return block;
    const endsList = before?.kind === 'item' && before.level === 1 && markerOf(before.text);
    const leads = next.kind === 'paragraph' ? !endsList : next.kind === 'item' && next.level > 1;
    const isTitle = fitsHeading(block.text) && isTitleCase(block.text) && !block.text.includes(':');
    return leads && isTitle ? { ...block, kind: 'heading', level: 2 } : block;
  });
}

import { concatenate, type Block } from './block';
import { endsClause, startsLowerCase } from './line-shapes';

const MIN_WRAPPED_LENGTH = 60;

/** Text copied from a PDF has paragraph breaks where its pages or lines ended. */
export function joinCutSentences(blocks: Block[]): Block[] {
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

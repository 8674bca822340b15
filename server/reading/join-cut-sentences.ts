import { concatenate, type Block } from './block';
import { endsClause, startsLowerCase } from './line-shapes';
import { runsOf } from './runs';

const MIN_WRAPPED_LENGTH = 60;

const isCut = ({ kind, text }: Block): boolean =>
  (kind === 'paragraph' || kind === 'item') &&
  text.length > MIN_WRAPPED_LENGTH &&
  /\p{L}/u.test(text.slice(-1)) &&
  !endsClause(text);

/** Text copied from a PDF has paragraph breaks where its pages or lines ended. */
export function joinCutSentences(blocks: Block[]): Block[] {
  const groups = runsOf(
    blocks,
    (block, last) => isCut(last) && block.kind === 'paragraph' && startsLowerCase(block.text),
  );
  let carried = 0;
  return groups.map((group) => {
    const [first, ...rest] = group;
    const pageBreaks = carried + (first.pageBreaks ?? 0);
    carried = rest.reduce((sum, block) => sum + (block.pageBreaks ?? 0), 0);
    return { ...first, ...concatenate(group, ' '), pageBreaks };
  });
}

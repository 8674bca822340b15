import type { DocumentText, Span } from '#contract/document';
import type { Statement } from '../structure/contract';
import { plainForm } from '../structure/words';

export interface Choice extends Statement {
  /** Cut from a passage with tick boxes. */
  isOption?: boolean;
}

const BOX = /(?<empty>\[ ?\]|\( \)|[☐□◻❏])|\[[xX✓✔]\]|[☒☑⊠✓✔✅]/gu;
const REFUSAL = /(?:^|\t)(?:no|never|non|nein|nee|✗|✘|❌)$/i;
const LABEL = /^[^:\t]*[:\t]/;

/** The stretches of a passage that are no unticked option. Undefined where it offers no choice. */
function chosenIn(text: string, { start, end }: Span): Span[] | undefined {
  const passage = text.slice(start, end);
  if (REFUSAL.test(passage)) return [];
  const boxes = [...passage.matchAll(BOX)];
  const [first] = boxes;
  if (!first) return undefined;
  const after = boxes.map(({ 0: box, index, groups }, at) => ({
    start: start + index + box.length,
    end: start + (boxes[at + 1]?.index ?? passage.length),
    isTicked: !groups?.empty,
  }));
  const labelEnd = start + (LABEL.exec(passage.slice(0, first.index))?.[0].length ?? 0);
  const opening = { start: labelEnd, end: start + first.index };
  // Where the last box has no words after it, each stands behind its option.
  const boxesFollow = !/\p{L}/u.test(text.slice(after.at(-1)?.start, end));
  if (boxesFollow && boxes.length === 1) return after[0]?.isTicked ? [{ start, end: opening.end }] : [];
  const ticked = (boxesFollow ? [opening, ...after] : after).filter((_, at) => after[at]?.isTicked);
  if (ticked.length > 0 && ticked.every((span) => REFUSAL.test(text.slice(span.start, span.end).trim()))) return [];
  return [{ start, end: boxesFollow || ticked.length === 0 ? labelEnd : opening.end }, ...ticked];
}

function cutTo(statement: Statement, text: string, kept: Span): Choice[] {
  const from = Math.max(statement.span.start, kept.start);
  const words = text.slice(from, Math.max(from, Math.min(statement.span.end, kept.end)));
  if (!/\p{L}{2}/u.test(words)) return [];
  // A tab is kept, since it parts a row's label from its value.
  const own = words.trimStart().replace(/ +$/, '');
  const start = from + words.indexOf(own);
  const plain = plainForm([...statement.leadIns.map((leadIn) => leadIn.text), own].join(' '));
  return [{ ...statement, text: own, plain, span: { start, end: start + own.length }, isOption: true }];
}

/** Leaves out every option whose box is not ticked, and makes a statement of each that is. */
export function withoutUnticked({ text, passages }: DocumentText, statements: Statement[]): Choice[] {
  const chosen = passages.map((passage) => chosenIn(text, passage));
  return statements.flatMap(
    (statement) => chosen[statement.passage]?.flatMap((kept) => cutTo(statement, text, kept)) ?? statement,
  );
}

import { concatenate, type Block } from './block';
import { classify } from './classify';
import { bulletOf, markerOf } from './line-shapes';

const MAX_PASSAGES_IN_A_CELL = 15;

/** Makes one passage of a row's cells, unless the table only lays out running text. */
export function rowBlocks(cells: Block[][], isFirst: boolean): Block[] {
  const filled = cells.filter((cell) => cell.length > 0);
  const isLayout = filled.some(
    (cell) => cell.length > MAX_PASSAGES_IN_A_CELL || cell.some(({ kind }) => kind === 'row'),
  );
  if (cells.length === 1 || filled.length === 0 || isLayout) return filled.flat();

  const [label = [], [opening, ...rest] = []] = filled;
  const number = concatenate(label, ' ');
  if (filled.length === 2 && opening && [markerOf(number.text), bulletOf(number.text)].includes(number.text)) {
    return [classify(concatenate([number, opening], ' '), { emphasised: opening.kind === 'heading' }), ...rest];
  }
  const upToLast = cells.slice(0, cells.findLastIndex((cell) => cell.length > 0) + 1);
  const texts = upToLast.map((cell) => concatenate(cell, ' '));
  return [{ ...concatenate(texts, '\t'), kind: 'row', level: Number(isFirst) }];
}

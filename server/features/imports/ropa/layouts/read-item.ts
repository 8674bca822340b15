import { asksContact, headOf, isCore, isGeneric, isParty, meaningOf } from '../headings/read-label';
import { isRowLabel } from './form-cells';
import { asAside, asksOfDetail, contactOf, labelOf, sourceOf, sourceUnder, type Piece, type Placed } from './found';

/** A heading in a form, with the headings of the small table under it if there is one. */
export interface Section {
  title: string;
  columns?: Placed[];
}

const headingAt = (columns: Placed[], index: number): string =>
  columns.findLast((one) => one.index <= index)?.text ?? '';

/** A row of a small table in a form. */
export function readItem({ title, columns = [] }: Section, first: Placed | undefined, values: Placed[]): Piece[] {
  const moved = first && !isRowLabel(first) && values.find(isRowLabel);
  if (moved)
    return readItem(
      { title: headingAt(columns, moved.index), columns: [{ ...first, text: title }, ...columns] },
      moved,
      [first, ...values.filter((one) => one !== moved)],
    );

  const label = first?.text ?? '';
  const [subject, own] = [sourceOf(title), sourceOf(label)];
  const qualifier = label && !/\d$/.test(label) ? labelOf(headOf(label)) : undefined;
  const pieces: Piece[] = [];
  // Under "Country | Safeguard" no other column names the country, so the row's label is an answer too.
  const isAnswer =
    isCore(subject.meaning) && columns.every(({ text }) => sourceUnder(title, text).meaning !== subject.meaning);
  if (first && qualifier && isAnswer && values.length > 0) pieces.push({ source: subject, cell: first.cell });

  for (const { index, cell } of values) {
    const column = headingAt(columns, index);
    const source = sourceUnder(title, column);
    const last = pieces.at(-1);
    if (isParty(own.meaning) && !isCore(meaningOf(title)))
      pieces.push({ source: asksContact(column) ? contactOf(own) : own, cell });
    // A kind, and then its details.
    else if (last && last.source.meaning === source.meaning && isGeneric(column))
      last.cell = { type: 'text', text: `${last.cell.text} – ${cell.text}` };
    else
      pieces.push({
        source: asksOfDetail(title, source) && subject.meaning !== 'aside' ? asAside(title, source) : source,
        cell,
        qualifier,
      });
  }
  return pieces;
}

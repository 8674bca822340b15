import type { Cell, Row } from '#server/reading/sheets/workbook';
import { firstOf } from '../../wording';
import { isCore, isLabel, isParty, meaningOf } from '../headings/read-label';
import {
  chosen,
  isItemOf,
  isRowLabel,
  isSubheading,
  opensTable,
  pairsOf,
  splitAtColon,
  withLowerTier,
} from './form-cells';
import {
  contactOf,
  following,
  placed,
  sourceOf,
  sourceUnder,
  type Part,
  type Piece,
  type Placed,
  type Source,
} from './found';
import { readItem, type Section } from './read-item';
import { isAnswerHeading, isInstruction, isTick, ticked } from './template-text';

const OTHER_TEXT: Source = { label: 'Other text', isContact: false };

const isAddress = ({ text }: Placed): boolean => /[@\d]/.test(text);

/** One form, from top to bottom. Its title, and what is left out, are added to `part`. */
export function readForm(rows: Row[], labelColumn: number, part: Part): Piece[] {
  const pieces: Piece[] = [];
  const add = (source: Source, cell: Cell, qualifier?: string): number => pieces.push({ source, cell, qualifier });
  const banners = new Set(
    part.sheet.merges.filter(({ left, right }) => left <= labelColumn && right > labelColumn).map(({ top }) => top),
  );
  let section: Section | undefined;
  let headingRow = -1;
  /** The label to which text on the following rows belongs. */
  let open: { source: Source; isAnswered: boolean; hasTicks?: boolean } | undefined;

  /** "Internal | Payroll team" is one answer with a label of its own, and an option without its tick is none. */
  function readAnswers(source: Source, values: Placed[], qualifier?: string): void {
    const [first, second, third] = values;
    const hasTick = values.length > 1 && values.some(({ text }) => isTick(text));
    if (open && hasTick) open.hasTicks = true;
    if (
      first &&
      second &&
      !hasTick &&
      isParty(source.meaning) &&
      !source.isContact &&
      !isSubheading(first) &&
      values.some(isAddress)
    ) {
      add(source, first.cell);
      for (const { cell } of values.slice(1)) add(contactOf(source), cell);
    } else if (first && second && !third && (isSubheading(first) || /^(?:in|ex)tern\w*:?$/i.test(first.text))) {
      const under = sourceUnder(source.label, first.text);
      add(under.qualifier ? source : under, second.cell, under.qualifier);
    } else if (hasTick || !open?.hasTicks) for (const { cell } of chosen(values)) add(source, cell, qualifier);
  }

  function readPair(label: string, values: Placed[]): void {
    const under = section && sourceUnder(section.title, label);
    const source = following(open?.source, under ?? sourceOf(label));
    if (under && !under.qualifier && under.meaning !== meaningOf(section?.title ?? '') && !isParty(under.meaning))
      section = undefined;
    // Options and their ticks are parts of one answer, and not fields of their own.
    const named = source.qualifier && section ? sourceOf(section.title) : source;
    open = { source: named, isAnswered: values.length > 0 };
    readAnswers(named, values, source.qualifier);
  }

  function readAlone(row: Row, alone: Placed, isSetApart: boolean, endsBlock: boolean): void {
    const { text, cell } = alone;
    const pair = splitAtColon(alone);
    const isAwaited = open && !open.isAnswered && !isSetApart;
    // Where most answers stand beside their labels, a lone text is an unanswered label, unless it is all that a heading has.
    const isBelow =
      !hasValuesBeside ||
      ticked(text) !== text ||
      (endsBlock && headingRow === row.number - 1 && !banners.has(headingRow));
    if (pair) readPair(pair[0], [pair[1]]);
    else if (
      text.endsWith(':') ||
      (isSetApart && hasValuesBeside && text.length < 60 && isCore(meaningOf(text))) ||
      (isLabel(text) &&
        !(
          isAwaited &&
          (isAnswerBelow(text) || (isBelow && hasValuesBeside && (ticked(text) !== text || !isCore(meaningOf(text)))))
        ))
    ) {
      if (!hasValuesBeside && open && !open.isAnswered) unused.push(open.source.label);
      if (isSetApart || banners.has(row.number) || /^\d+\.? /.test(text)) section = { title: text };
      if (isSetApart) headingRow = row.number;
      open = { source: sourceOf(text), isAnswered: false };
    } else if (open && !isSetApart && !isInstruction(text) && (isAwaited ? isBelow : isListItem(text))) {
      add(open.source, cell);
      open.isAnswered = true;
    } else {
      if (isSetApart || banners.has(row.number)) section = { title: text };
      if (text.length > 80 && pieces.length > 0 && !isInstruction(text)) add(OTHER_TEXT, cell);
      else if (pieces.length === 0 && !open) part.title.push(text);
      else if (section?.title !== text || !meaningOf(text)) unused.push(text);
      if (!isInstruction(text)) open = undefined;
    }
  }

  const beside = rows.filter(
    (row) => isCore(meaningOf(row.cells[labelColumn]?.text ?? '')) && row.cells.length > labelColumn + 1,
  );
  const hasValuesBeside = beside.length > 2;
  const isListItem = (text: string): boolean => !hasValuesBeside || /^[-–•*☐☒☑]/u.test(text);
  // "Contact data" under "Categories of data", in a form that is being filled in that way.
  const isAnswerBelow = (text: string): boolean =>
    !hasValuesBeside && pieces.length > 1 && meaningOf(text) === open?.source.meaning;
  const unused: string[] = [];
  /** The headings of small tables that have had no row yet. */
  const bare = new Set<Placed[]>();

  function openTable(title: string, columns: Placed[]): void {
    section = { title, columns };
    bare.add(columns);
  }

  function readTableRow(table: Section, first: Placed | undefined, values: Placed[]): void {
    bare.delete(table.columns ?? []);
    pieces.push(...readItem(table, first, values));
  }

  for (const [position, row] of rows.entries()) {
    const isSetApart = (rows[position - 1]?.number ?? -1) + 1 < row.number;
    if (isSetApart) section = undefined;
    const [group, ...margin] = placed(row).filter(({ index, text }) => index < labelColumn && /\p{L}{3}/u.test(text));
    if (group && row.cells[labelColumn]) section = { title: group.text };
    const cells = placed(row).filter(
      (one) => one.index >= labelColumn || (one.index === group?.index && !row.cells[labelColumn]),
    );
    if (group && row.cells[labelColumn] && !meaningOf(group.text)) margin.unshift(group);
    unused.push(...margin.map(({ text }) => text));
    const [first, ...values] = cells;
    if (!first) continue;

    if (first.index > labelColumn) {
      if (section?.columns && bare.has(section.columns) && opensTable(section.title, cells))
        section.columns.splice(0, Infinity, ...withLowerTier(section.columns, cells));
      else if (section?.columns) readTableRow(section, undefined, cells);
      else if (open && !open.isAnswered && cells.length > 1 && opensTable(open.source.label, cells))
        openTable(open.source.label, cells);
      else readAnswers(open?.source ?? OTHER_TEXT, cells);
    } else if (values.length > 0 && !isRowLabel(first) && opensTable(first.text, values)) {
      openTable(first.text, values);
      open = undefined;
    } else if (section?.columns && isItemOf(section.title, first.text)) readTableRow(section, first, values);
    else {
      if (section?.columns) section = undefined;
      if (values.length === 0) readAlone(row, first, isSetApart, rows[position + 1]?.number !== row.number + 1);
      else if (values.some(({ text }) => isAnswerHeading(text)) || (position === 0 && !meaningOf(first.text)))
        part.title.push(...cells.map(({ text }) => text));
      else for (const pair of pairsOf(cells)) readPair(...pair);
    }
  }
  unused.push(...[...bare].flat().map(({ text }) => text));
  if (unused.length > 0)
    part.remarks.push({
      place: '',
      message: `These look like titles, hints or unanswered labels, and are left out: ${firstOf(unused, 8)}.`,
    });
  return pieces;
}

import type { Cell, Row } from '#server/reading/sheets/workbook';
import { firstOf } from '../../wording';
import { asksContact, headOf, isCore, isGeneric, isLabel, isParty, meaningOf } from '../headings/read-label';
import { chosen, isItemOf, isSubheading, opensTable, pairsOf } from './form-cells';
import { labelOf, placed, sourceOf, sourceUnder, type Part, type Piece, type Placed, type Source } from './found';
import { isAnswerHeading, isInstruction, isTick } from './template-text';

const OTHER_TEXT: Source = { label: 'Other text', isContact: false };

/** A heading, with the headings of the small table under it if there is one. */
interface Section {
  title: string;
  columns?: Placed[];
}

/** One form, from top to bottom. Its title, and what is left out, are added to `part`. */
export function readForm(rows: Row[], labelColumn: number, part: Part): Piece[] {
  const pieces: Piece[] = [];
  const add = (source: Source, cell: Cell, qualifier?: string): number => pieces.push({ source, cell, qualifier });
  const banners = new Set(
    part.sheet.merges.filter(({ left, right }) => left <= labelColumn && right > labelColumn).map(({ top }) => top),
  );
  let section: Section | undefined;
  /** The label to which text on the following rows belongs. */
  let open: { source: Source; isAnswered: boolean; hasTicks?: boolean } | undefined;

  /** "Internal | Payroll team" is one answer with a label of its own, and an option without its tick is none. */
  function readAnswers(source: Source, values: Placed[], qualifier?: string): void {
    const [first, second, third] = values;
    const hasTick = values.length > 1 && values.some(({ text }) => isTick(text));
    if (open && hasTick) open.hasTicks = true;
    if (first && second && !third && (isSubheading(first) || /^(?:in|ex)tern\w*:?$/i.test(first.text))) {
      const under = sourceUnder(source.label, first.text);
      add(under.qualifier ? source : under, second.cell, under.qualifier);
    } else if (hasTick || !open?.hasTicks) for (const { cell } of chosen(values)) add(source, cell, qualifier);
  }

  function readItem({ title, columns = [] }: Section, label: string, values: Placed[]): void {
    const own = sourceOf(label);
    const isNumbered = /\d$/.test(label);
    const start = pieces.length;
    for (const { index, cell } of values) {
      const column = columns.findLast((one) => one.index <= index)?.text ?? '';
      const source = sourceUnder(title, column);
      const last = pieces.length > start ? pieces.at(-1) : undefined;
      if (isParty(own.meaning) && !isCore(meaningOf(title)))
        add(asksContact(column) ? { ...own, label: `${own.label} – contact details`, isContact: true } : own, cell);
      // A kind, and then its details.
      else if (last && last.source.meaning === source.meaning && isGeneric(column))
        last.cell = { type: 'text', text: `${last.cell.text} – ${cell.text}` };
      else add(source, cell, isNumbered || !label ? undefined : labelOf(headOf(label)));
    }
  }

  function readPair(label: string, values: Placed[]): void {
    const under = section && sourceUnder(section.title, label);
    const source = under ?? sourceOf(label);
    if (under && !under.qualifier && under.meaning !== meaningOf(section?.title ?? '') && !isParty(under.meaning))
      section = undefined;
    // Options and their ticks are parts of one answer, and not fields of their own.
    const named = source.qualifier && section ? sourceOf(section.title) : source;
    open = { source: named, isAnswered: values.length > 0 };
    readAnswers(named, values, source.qualifier);
  }

  function readAlone(row: Row, { text, cell }: Placed, isSetApart: boolean): void {
    const [, label = '', value] = /^([^:\n]{2,80}?) ?:\s+(\S[^]*)$/.exec(text) ?? [];
    const isAwaited = open && !open.isAnswered && !isSetApart;
    if (value && isLabel(label)) readPair(label, [{ index: 0, text: value, cell: { type: 'text', text: value } }]);
    else if (text.endsWith(':') || (isLabel(text) && !(isAwaited && isAnswerBelow(text)))) {
      if (!hasValuesBeside && open && !open.isAnswered) unused.push(open.source.label);
      if (isSetApart || banners.has(row.number) || /^\d+\.? /.test(text)) section = { title: text };
      open = { source: sourceOf(text), isAnswered: false };
    } else if (open && !isSetApart && !isInstruction(text) && (isAwaited ? !hasValuesBeside : isListItem(text))) {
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

  for (const [position, row] of rows.entries()) {
    const isSetApart = (rows[position - 1]?.number ?? -1) + 1 < row.number;
    if (isSetApart) section = undefined;
    const group = placed(row).find(({ index, text }) => index < labelColumn && /\p{L}{3}/u.test(text));
    if (group && row.cells[labelColumn]) section = { title: group.text };
    const cells = placed(row).filter(
      (one) => one.index >= labelColumn || (one.index === group?.index && !row.cells[labelColumn]),
    );
    const [first, ...values] = cells;
    if (!first) continue;

    if (first.index > labelColumn) {
      if (section?.columns) readItem(section, '', cells);
      else if (open && !open.isAnswered && cells.length > 1 && opensTable(cells))
        section = { title: open.source.label, columns: cells };
      else readAnswers(open?.source ?? OTHER_TEXT, cells);
    } else if (values.length > 0 && opensTable(values))
      [section, open] = [{ title: first.text, columns: values }, undefined];
    else if (section?.columns && isItemOf(section.title, first.text)) readItem(section, first.text, values);
    else {
      if (section?.columns) section = undefined;
      if (values.length === 0) readAlone(row, first, isSetApart);
      else if (values.some(({ text }) => isAnswerHeading(text)) || (position === 0 && !meaningOf(first.text)))
        part.title.push(...cells.map(({ text }) => text));
      else for (const pair of pairsOf(cells)) readPair(...pair);
    }
  }
  if (unused.length > 0)
    part.remarks.push({
      place: '',
      message: `These look like titles, hints or unanswered labels, and are left out: ${firstOf(unused, 8)}.`,
    });
  return pieces;
}

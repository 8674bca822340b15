import type { Cell, Row, Sheet } from '#server/reading/sheets/workbook';
import { quoted } from '../../wording';
import { asksContact, headOf, isCore, isGeneric, isLabel, isParty, meaningOf } from '../headings/read-label';
import { labelOf, placed, sourceOf, sourceUnder, type Part, type Piece, type Placed, type Source } from './found';
import { isEmptyBox, isInstruction, isTick } from './template-text';

const OTHER_TEXT: Source = { label: 'Other text', isContact: false };

/** A heading, with the headings of the small table under it if there is one. */
interface Section {
  title: string;
  columns?: Placed[];
}

const isSubheading = ({ text }: Placed): boolean =>
  isGeneric(text) || isLabel(text) || (asksContact(text) && !/[@\d]/.test(text) && text.length < 30);

/** "Recipient | Country | Safeguards" after "Transfers". One value that reads like a heading is still a value. */
const opensTable = (values: Placed[]): boolean =>
  values.every(isSubheading) &&
  !values.some(({ text }) => text.endsWith(':')) &&
  (values.length > 1
    ? !values.some(({ text }) => /^(?:yes|no|oui|non|ja|nein)$/i.test(text))
    : /^(?:descri|beschreib|details)\w*$/i.test(values[0]?.text ?? ''));

/** A box in a cell of its own belongs to the option after it. */
function chosen(values: Placed[]): Placed[] {
  if (values.length === 1) return values;
  return values.filter(
    ({ text }, index) => !isTick(text) && !isEmptyBox(text) && !isEmptyBox(values[index - 1]?.text ?? ''),
  );
}

/** A row may hold several labels, each with its values: "Owner: | Ada | Reference: | 7". */
function pairsOf(cells: Placed[]): [label: string, values: Placed[]][] {
  const pairs: [string, Placed[]][] = [];
  for (const [position, one] of cells.entries()) {
    const last = pairs.at(-1);
    const isNext =
      one.text.endsWith(':') || (last?.[1].length === 1 && position < cells.length - 1 && isLabel(one.text));
    if (last && !(isNext && one.text.length < 60)) last[1].push(one);
    else pairs.push([one.text, []]);
  }
  return pairs;
}

function readPieces(rows: Row[], labelColumn: number, part: Part): Piece[] {
  const pieces: Piece[] = [];
  const add = (source: Source, cell: Cell, qualifier?: string): number => pieces.push({ source, cell, qualifier });
  const banners = new Set(
    part.sheet.merges.filter(({ left, right }) => left <= labelColumn && right > labelColumn).map(({ top }) => top),
  );
  let section: Section | undefined;
  /** The label to which text on the following rows belongs. */
  let open: { source: Source; isAnswered: boolean } | undefined;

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
    for (const { cell } of chosen(values)) add(named, cell, source.qualifier);
    open = { source: named, isAnswered: values.length > 0 };
  }

  function readAlone(row: Row, { text, cell }: Placed, isSetApart: boolean): void {
    const [, label = '', value] = /^([^:\n]{2,80}?) ?:\s+(\S[^]*)$/.exec(text) ?? [];
    const isAwaited = open && !open.isAnswered && !isSetApart;
    if (value && isLabel(label)) readPair(label, [{ index: 0, text: value, cell: { type: 'text', text: value } }]);
    else if (isLabel(text) || text.endsWith(':')) {
      if (isSetApart || banners.has(row.number) || /^\d+\.? /.test(text)) section = { title: text };
      open = { source: sourceOf(text), isAnswered: false };
    } else if (open && !isSetApart && !isInstruction(text) && (isAwaited ? !hasValuesBeside : isListItem(text))) {
      add(open.source, cell);
      open.isAnswered = true;
    } else {
      if (isSetApart || banners.has(row.number)) section = { title: text };
      if (text.length > 80 && pieces.length > 0 && !isInstruction(text)) add(OTHER_TEXT, cell);
      else if (pieces.length === 0 && !open) part.title.push(text);
      else if (!isInstruction(text)) unused.push(text);
      if (!isInstruction(text)) open = undefined;
    }
  }

  const beside = rows.filter(
    (row) => isCore(meaningOf(row.cells[labelColumn]?.text ?? '')) && row.cells.length > labelColumn + 1,
  );
  const hasValuesBeside = beside.length > 2;
  const isListItem = (text: string): boolean => !hasValuesBeside || /^[-–•*☐☒☑]/u.test(text);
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
      else for (const { cell } of chosen(cells)) add(open?.source ?? OTHER_TEXT, cell);
    } else if (values.length > 0 && opensTable(values))
      [section, open] = [{ title: first.text, columns: values }, undefined];
    else if (section?.columns && isItemOf(section, first.text)) readItem(section, first.text, values);
    else {
      if (section?.columns) section = undefined;
      if (values.length === 0) readAlone(row, first, isSetApart);
      else if (position === 0 && !meaningOf(first.text)) part.title.push(...cells.map(({ text }) => text));
      else for (const [label, beside] of pairsOf(cells)) readPair(label, beside);
    }
  }
  if (unused.length > 0)
    part.remarks.push({
      place: '',
      message: `These have no answer beside them, and are left out: ${unused.map(quoted).join(', ')}.`,
    });
  return pieces;
}

/** A small table ends at an empty row, or at a label that asks for something else. */
function isItemOf({ title }: Section, label: string): boolean {
  const [subject, own] = [meaningOf(title), isLabel(label) ? meaningOf(label) : undefined];
  if (!subject) return !isCore(own);
  return !isCore(own) || own === subject || own === 'data' || /\d$/.test(label);
}

/** Forms under one another start again with the first of the labels that the first one has above its name. */
function splitForms(rows: Row[], labelColumn: number): Row[][] {
  const labelAt = (position: number): string => rows[position]?.cells[labelColumn]?.text.replace(/\d+|:.*/gs, '') ?? '';
  const startsOf = (meaning: string): number[] =>
    rows.flatMap((_row, position) =>
      isLabel(labelAt(position)) && meaningOf(labelAt(position)) === meaning ? [position] : [],
    );
  const [first = 0, ...others] = ['name', 'purpose'].map(startsOf).find((starts) => starts.length > 0) ?? [];
  const cuts = others
    .filter((position) => labelAt(position) === labelAt(first) && labelAt(position - 1) !== labelAt(first))
    .map((position) => {
      let back = 0;
      while (back < first && position - back - 1 > first && labelAt(position - back - 1) === labelAt(first - back - 1))
        back++;
      return position - back;
    });
  return [0, ...cuts].map((start, index) => rows.slice(start, cuts[index]));
}

/** Labels down one column, with their answers beside or under them. */
export function readForms(sheet: Sheet, labelColumn: number): Part {
  const part: Part = { sheet, layout: 'form', title: [], sources: [], activities: [], remarks: [] };
  const forms = splitForms(sheet.rows, labelColumn);
  const sources = new Map<string, Source>();
  part.activities = forms.map((rows) => ({
    place: forms.length > 1 ? `row ${rows[0]?.number}` : '',
    pieces: readPieces(rows, labelColumn, part).map((piece) => {
      const source = sources.get(piece.source.label) ?? piece.source;
      sources.set(source.label, source);
      return { ...piece, source };
    }),
  }));
  part.sources = [...sources.values()];
  return part;
}

import { fillMergesDown } from '#server/reading/sheets/fill-merges';
import { columnLetter, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { quoted } from '../../wording';
import { isHeader, likeliestHeader, readHeader, type Header } from './find-header';
import { placed, textsOf, type Part, type Piece, type Source } from './found';
import { keyColumns, sortRows } from './sort-rows';
import { isGuidance } from './template-text';

const SECTION: Source = { label: 'Section', meaning: 'aside', isContact: false };

export interface TableOptions {
  headerRow?: number;
  /** The sheet is a transposed one, whose rows are the file's columns. */
  isTurned?: boolean;
  /** The column of names, as the person chose it. */
  isChosenName: (source: Source) => boolean;
}

/** Names often stand under an empty corner or, beside labels, under a word such as "Field". */
function findUnheadedNames({ sources }: Header, rows: Row[], isTurned = false): void {
  const full = rows.filter((row) => placed(row).length > 1);
  const index = placed(full.at(-1))[0]?.index ?? 0;
  const names = new Set(full.map(({ cells }) => cells[index]?.text ?? '').filter((text) => /\p{L}{3}/u.test(text)));
  const source = sources[index];
  if (sources.length === 0 || names.size < full.length || source?.meaning || (source && !isTurned)) return;
  if (sources.some((one) => one?.meaning === 'name' || one?.meaning === 'bareName')) return;
  sources[index] = {
    label: source?.label ?? 'Name',
    meaning: 'bareName',
    isContact: false,
    letter: columnLetter(index),
  };
}

function readBody(part: Part, header: Header, rows: Row[], { isTurned, isChosenName }: TableOptions): void {
  const { sources } = header;
  const { sheet, activities } = part;
  const keys = keyColumns(header, rows, isChosenName);
  const filled = fillMergesDown({ ...sheet, rows });
  const piecesOf = (row: Row | undefined): Piece[] =>
    placed(row).map(({ index, cell }) => {
      const label = isTurned ? `Row ${index + 1}` : `Column ${columnLetter(index)}`;
      const source = (sources[index] ??= { label, isContact: false, letter: columnLetter(index) });
      return { source, cell, qualifier: source.qualifier };
    });
  let section: Piece[] = [];

  for (const [position, [row, kind]] of sortRows(header, rows, keys, sheet.merges).entries()) {
    const place = isTurned ? `column ${columnLetter(row.number - 1)}` : `row ${row.number}`;
    const remark = (message: string): number => part.remarks.push({ place, message });
    const [opening = ''] = textsOf(row);
    if (kind === 'guidance') remark(`${quoted(opening)} starts a second header or guidance, which is left out.`);
    if (kind === 'remark') remark(`${quoted(opening)} looks like a title or a remark, and is left out.`);
    if (kind === 'section') section = placed(row).map(({ cell }) => ({ source: SECTION, cell }));
    if (kind === 'activity') activities.push({ place, pieces: [...piecesOf(filled[position]), ...section] });
    if (kind === 'more') activities.at(-1)?.pieces.push(...piecesOf(row));
    if (kind === 'more' && !keys.some((index) => filled[position]?.cells[index]))
      remark(`It has no name, and is read as more of ${activities.at(-1)?.place}.`);
    if (row.hidden && (kind === 'activity' || kind === 'more'))
      remark('It is hidden or filtered out in the file, and is imported all the same.');
  }
  part.sources = [...sources.filter((source) => source !== undefined), ...(section.length > 0 ? [SECTION] : [])];
}

/** Another table is set apart by an empty row or a title. */
function startsTable(row: Row, previous: Row | undefined): boolean {
  const isSetApart = previous && (previous.number + 1 < row.number || placed(previous).length === 1);
  return !!isSetApart && isHeader(row) && !isGuidance(textsOf(row));
}

/** A sheet may hold one table under another, as for a controller's activities and then a processor's. */
export function readTables(sheet: Sheet, options: TableOptions): Part[] {
  const parts: Part[] = [];
  let { rows } = sheet;
  let main = options.headerRow ?? likeliestHeader(rows)?.number;
  while (main !== undefined) {
    const header = readHeader(rows, sheet.merges, main);
    const body = rows.filter(({ number }) => number > header.bottom);
    const next = body.findIndex((row, index) => startsTable(row, body[index - 1]));
    const end = next < 0 ? body.length : body.slice(0, next).findLastIndex((row) => placed(row).length > 1) + 1;
    const title = rows.filter(({ number }) => number < header.top).flatMap(textsOf);
    const layout = options.isTurned ? 'columns' : 'rows';
    const part: Part = { sheet, layout, headerRow: main, title, sources: [], activities: [], remarks: [] };
    findUnheadedNames(header, body.slice(0, end), options.isTurned);
    readBody(part, header, body.slice(0, end), options);
    parts.push(part);
    [rows, main] = [body.slice(end), body[next]?.number];
  }
  return parts;
}

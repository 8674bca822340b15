import { fillMergesDown } from '#server/reading/sheets/fill-merges';
import { columnLetter, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { isProse } from '../../values/answers';
import { quoted } from '../../wording';
import { isCore, meaningOf } from '../headings/read-label';
import type { Meaning } from '../headings/vocabulary';
import { isHeader, likeliestHeader, readHeader, type Header } from './find-header';
import { placed, textsOf, type Found, type Part, type Source } from './found';
import { isGuidance } from './template-text';

const GUIDANCE_ROWS = 3;
const SECTION: Source = { label: 'Section', meaning: 'aside', isContact: false };

export interface TableOptions {
  headerRow?: number;
  /** The sheet is a transposed one, whose rows are the file's columns. */
  isTurned?: boolean;
  /** The column of names, as the person chose it. */
  isChosenName: (source: Source) => boolean;
}

/** The same headings again, as in another language or in a program's own terms. */
function repeatsHeader(row: Row, { sources }: Header): boolean {
  const cells = placed(row);
  const same = cells.filter(
    ({ index, text }) => isCore(sources[index]?.meaning) && meaningOf(text) === sources[index]?.meaning,
  );
  return same.length >= Math.max(2, cells.length * 0.6);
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
  const placeOf = ({ number }: Row): string => (isTurned ? `column ${columnLetter(number - 1)}` : `row ${number}`);
  const remark = (row: Row, message: string): number => part.remarks.push({ place: placeOf(row), message });
  const columnOf = (meaning: Meaning): number =>
    sources.findIndex((source, index) => source?.meaning === meaning && rows.some(({ cells }) => cells[index]));
  const identities = (['name', 'bareName', 'controller', 'purpose'] as const).map(columnOf);
  if (columnOf('operations') < 0) identities.splice(2, 1);
  const key = [sources.findIndex((one) => one && isChosenName(one)), ...identities].find((index) => index >= 0) ?? -1;
  const [reference, operations] = [columnOf('reference'), key === columnOf('controller') ? columnOf('operations') : -1];
  const merged = new Map(fillMergesDown({ ...part.sheet, rows }).map((row) => [row.number, row]));
  const banners = new Set(part.sheet.merges.filter(({ left, right }) => right - left > 1).map(({ top }) => top));
  const isAlone = (row: Row | undefined): boolean => sources.length > 2 && placed(row).length === 1;
  let [section, hasSections]: [Row | undefined, boolean] = [undefined, false];
  let current: (Found & { row: Row }) | undefined;

  for (const [position, row] of rows.entries()) {
    const [first] = placed(row);
    const whole = merged.get(row.number) ?? row;
    if (!first) continue;
    if (position < GUIDANCE_ROWS && !current && (isGuidance(textsOf(row)) || repeatsHeader(row, header))) {
      remark(row, `${quoted(first.text)} starts a second header or guidance, which is left out.`);
      continue;
    }
    // A template may number its empty rows.
    if (placed(row).length === 1 && first.index === reference && /^.{0,8}\d\.?$/.test(first.text)) continue;

    const isNew =
      !row.cells[reference] || row.cells[reference].text === current?.row.cells[reference]?.text
        ? !!(row.cells[key] ?? row.cells[operations])
        : true;
    const continues =
      key >= 0 && !isNew && current?.row.cells[key] && (rows[position - 1]?.number ?? 0) + 1 === row.number;
    const isInField = continues && isCore(sources[first.index]?.meaning) && !banners.has(row.number);
    if (isAlone(row) && !isInField && whole.cells[key] === row.cells[key]) {
      const heads = placed(rows[position + 1]).length > 1;
      hasSections ||= heads && !current;
      if (first.index !== key || banners.has(row.number) || isProse(first.text) || (heads && hasSections)) {
        if (heads && !isProse(first.text)) section = row;
        else remark(row, `${quoted(first.text)} looks like a title or a remark, and is left out.`);
        continue;
      }
    }

    if (row.hidden) remark(row, 'It is hidden or filtered out in the file, and is imported all the same.');
    if (continues && !whole.cells[key]) remark(row, `It has no name, and is read as more of ${current?.place}.`);
    const pieces = placed(continues ? row : whole).map(({ index, cell }) => {
      const label = isTurned ? `Row ${index + 1}` : `Column ${columnLetter(index)}`;
      const source = (sources[index] ??= { label, isContact: false, letter: columnLetter(index) });
      return { source, cell, qualifier: source.qualifier };
    });
    if (continues) current?.pieces.push(...pieces);
    else {
      const title = placed(section).map(({ cell }) => ({ source: SECTION, cell }));
      current = { place: placeOf(row), row: whole, pieces: [...pieces, ...title] };
      part.activities.push(current);
    }
  }
  part.sources = [...sources.filter((source) => source !== undefined), ...(section ? [SECTION] : [])];
}

/** A sheet may hold one table under another, as for a controller's activities and then a processor's. */
export function readTables(sheet: Sheet, options: TableOptions): Part[] {
  const parts: Part[] = [];
  let { rows } = sheet;
  let main = options.headerRow ?? likeliestHeader(rows)?.number;
  while (main !== undefined) {
    const header = readHeader(rows, sheet.merges, main);
    const body = rows.filter(({ number }) => number > header.bottom);
    const next = body.findIndex((row, index) => index > 0 && isHeader(row) && !isGuidance(textsOf(row)));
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

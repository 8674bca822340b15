import { passwordProtected } from '../faults';
import type { Archive, Attributes } from './archive';
import { booleanCell, dateCell, linked, plainNumber, textCell } from './cells';
import { notASheet } from './not-a-sheet';
import { placeCell, sheetStarter, type SheetBuilder } from './sheet-builder';
import type { Cell, Row, Sheet } from './workbook';

/** Comments, drawings, tracked changes and cached copies hold paragraphs and cells too, but are not in the grid. */
const ASIDES = new Set(
  'annotation shapes frame custom-shape g rect ellipse line caption tracked-changes content-validations dde-links'.split(
    ' ',
  ),
);
const SPACES: Record<string, string> = { p: '\n', h: '\n', 'line-break': '\n', s: ' ', tab: ' ' };

/** A run of spaces is stored as a count, which could be anything. */
const MOST_SPACES = 20;

const countOf = (attribute: string | undefined): number => Math.max(1, Math.trunc(Number(attribute)) || 1);

/** Unlike XLSX, ODS stores the text that a cell shows, so no number format needs applying. */
function cellOf(attributes: Attributes, shown: string): Cell | undefined {
  const cell = textCell(shown) ?? textCell(attributes['string-value'] ?? '');
  const type = attributes['value-type'];
  if (cell?.type === 'error') return cell;
  if (type === 'date' && attributes['date-value']) return dateCell(attributes['date-value']);
  if (type === 'boolean') return booleanCell(attributes['boolean-value'] === 'true');
  const value = Number(attributes.value);
  if (type === 'string' || !Number.isFinite(value)) return cell;
  return { type: 'number', value, text: cell && !/\dE[+-]\d|^#+$/.test(cell.text) ? cell.text : plainNumber(value) };
}

export function readOds(archive: Archive): Sheet[] {
  if (archive.list('META-INF/manifest.xml', 'encryption-data').length > 0) throw passwordProtected('spreadsheet');
  const startSheet = sheetStarter();
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let builder: SheetBuilder | undefined;
  let row: Row = { number: 1, hidden: false, cells: [] };
  let cell: { attributes: Attributes; shown: string; link?: string } | undefined;
  let style: string | undefined;
  let previous = '';
  let [rowTimes, column, asideDepth] = [0, 0, 0];

  function openCell(attributes: Attributes): void {
    cell = { attributes, shown: '' };
    const [rows, columns] = [countOf(attributes['number-rows-spanned']), countOf(attributes['number-columns-spanned'])];
    if (rows * columns > 1)
      builder?.addMerge({ top: row.number, left: column, bottom: row.number + rows - 1, right: column + columns - 1 });
  }

  archive.walk('content.xml', {
    open(name, attributes) {
      if (asideDepth > 0 || ASIDES.has(name)) asideDepth++;
      else if (cell) {
        cell.shown += (SPACES[name] ?? '').repeat(Math.min(countOf(attributes.c), MOST_SPACES));
        cell.link ??= attributes.href;
      } else if (name === 'table-cell' || name === 'covered-table-cell') openCell(attributes);
      else if (name === 'table-row') {
        row = { number: row.number + rowTimes, hidden: (attributes.visibility ?? 'visible') !== 'visible', cells: [] };
        [rowTimes, column] = [countOf(attributes['number-rows-repeated']), 0];
      } else if (name === 'table') {
        builder = startSheet(attributes.name ?? '', hiddenStyles.has(attributes['style-name']));
        sheets.push(builder.sheet);
        [row, rowTimes] = [{ ...row, number: 1 }, 0];
      } else if (name === 'style') style = attributes.name;
      else if (name === 'table-properties' && attributes.display === 'false') hiddenStyles.add(style);
      else if (previous === 'body' && name !== 'spreadsheet') throw notASheet('an OpenDocument text or presentation');
      previous = name;
    },
    text(text) {
      if (cell && asideDepth === 0) cell.shown += text;
    },
    close(name) {
      if (asideDepth > 0) asideDepth--;
      else if (name === 'table-row') builder?.addRow(row, rowTimes);
      else if (cell && name.endsWith('table-cell')) {
        const times = countOf(cell.attributes['number-columns-repeated']);
        // What a merge covers stays in the file, unseen.
        if (name === 'table-cell')
          placeCell(row, column, linked(cellOf(cell.attributes, cell.shown), cell.link), times);
        column += times;
        cell = undefined;
      }
    },
  });
  return sheets;
}

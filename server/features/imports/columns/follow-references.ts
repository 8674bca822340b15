import type { Cell, Sheet } from '#server/reading/sheets/workbook';
import { findTable, type Table } from './find-table';
import { proposeColumns } from './propose-columns';

/** For each column of a sheet that tells its rows apart, the name that each of its values stands for. */
function namesByKey(sheet: Sheet): Map<string, Cell>[] {
  const { columns, rows } = findTable(sheet);
  const name = proposeColumns(columns).find(({ target }) => target === 'entity_name');
  const keys = columns.filter(({ heading }) =>
    /\b(?:id|ref|code|key|no|nr|number|nummer|numero)\b/.test(heading.words),
  );
  return keys.flatMap(({ index, values }) => {
    const pairs = rows.flatMap(({ cells }): [string, Cell][] => {
      const [key, named] = [cells[index], name && cells[name.index]];
      return key && named ? [[key.text, named]] : [];
    });
    const names = new Map(pairs);
    return names.size === values.length ? [names] : [];
  });
}

/**
 * A sheet of contacts may give each one's company by its id on another sheet. Gives the table with names in place of
 * those ids, and the column that now holds them.
 */
export function followReferences(
  table: Table,
  others: Sheet[],
): { table: Table; letter: string; from: Sheet } | undefined {
  // A bare "ID" numbers the sheet's own rows, and may equal another sheet's by chance.
  const candidates = table.columns.filter(({ heading, values }) => values.length > 0 && heading.meanings.size > 0);
  for (const from of others) {
    for (const names of namesByKey(from)) {
      const column = candidates.find(({ values }) => values.every(({ text }) => names.has(text)));
      if (!column) continue;
      const rows = table.rows.map((row) => {
        const key = row.cells[column.index];
        return key ? { ...row, cells: row.cells.with(column.index, names.get(key.text)) } : row;
      });
      return { table: { ...table, rows }, letter: column.letter, from };
    }
  }
  return undefined;
}

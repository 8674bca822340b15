import type { Row, Sheet } from '#server/reading/sheets/workbook';
import { isLabel, meaningOf } from '../headings/read-label';
import type { Part, Source } from './found';
import { readForm } from './read-form';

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
    pieces: readForm(rows, labelColumn, part).map((piece) => {
      const source = sources.get(piece.source.label) ?? piece.source;
      sources.set(source.label, source);
      return { ...piece, source };
    }),
  }));
  part.sources = [...sources.values()];
  return part;
}

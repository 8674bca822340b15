import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ImportPreview } from '#contract/imports';
import {
  COLUMN_TARGETS,
  RELATIONSHIPS,
  takesManyColumns,
  type ColumnTarget,
  type Relationship,
} from '#contract/rules/import-choices';
import { Card, Muted, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { ChoiceSelect } from './choice-select';
import type { ChoiceProps } from './choices';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(${space(60)}, 1fr));
  align-items: end;
  gap: ${space(4)};
  & + & {
    padding-top: ${space(5)};
    border-top: ${hairline};
  }
`;

export function ColumnMapping({ preview, choices, onChange }: ChoiceProps & { preview: ImportPreview }): ReactElement {
  const { sheets, columns } = preview;

  /** A field that takes one column passes from its former column to the new one. */
  function map(letter: string, target: ColumnTarget): void {
    const kept = Object.entries(choices.columns ?? {}).filter(
      ([, held]) => held !== target || takesManyColumns(target),
    );
    onChange({ ...choices, columns: { ...Object.fromEntries(kept), [letter]: target } });
  }

  return (
    <Card $padded as="section" aria-label="Columns">
      <Stack $gap={5}>
        <Stack $gap={1}>
          <h2>Check the columns</h2>
          <Muted>A column that fits no field is kept in a note on the entity.</Muted>
        </Stack>
        <Grid>
          {sheets.length > 1 && (
            <ChoiceSelect
              label="Sheet"
              value={choices.sheet ?? preview.sheet}
              options={sheets.map(({ name, hidden }) => [name, hidden ? `${name} (hidden)` : name])}
              onChange={(sheet) => onChange({ sheet })}
            />
          )}
          <ChoiceSelect
            label="Headings are in"
            value={choices.header_row ?? String(preview.header_row)}
            options={[
              ...preview.first_rows.map(({ row, text }): [string, string] => [String(row), `Row ${row}: ${text}`]),
              ['0', 'No row: the list has no headings'],
            ]}
            onChange={(header_row) => onChange({ sheet: choices.sheet, header_row })}
          />
          <ChoiceSelect<Relationship>
            label="Where no role is given"
            value={choices.role ?? preview.role}
            options={Object.entries(RELATIONSHIPS)}
            onChange={(role) => onChange({ ...choices, role })}
          />
        </Grid>
        <Grid>
          {columns.map(({ letter, heading, sample, target }) => (
            <ChoiceSelect
              key={letter}
              label={heading}
              hint={sample || 'Empty'}
              value={choices.columns?.[letter] ?? target}
              options={Object.entries(COLUMN_TARGETS)}
              onChange={(chosen) => map(letter, chosen)}
            />
          ))}
        </Grid>
      </Stack>
    </Card>
  );
}

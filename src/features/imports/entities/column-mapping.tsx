import type { ReactElement } from 'react';
import type { ImportPreview } from '#contract/imports';
import {
  COLUMN_TARGETS,
  RELATIONSHIPS,
  takesManyColumns,
  type ColumnTarget,
  type Relationship,
} from '#contract/rules/import-choices';
import { ChoiceSelect } from '../choice-select';
import type { MappingProps } from '../import-review';
import { ChoiceGrid, HeaderSelect, MappingCard, sheetOptions } from '../mapping-card';
import type { Choices } from './choices';

export function ColumnMapping({ preview, choices, onChange }: MappingProps<Choices, ImportPreview>): ReactElement {
  const { sheets, columns } = preview;

  /** A field that takes one column passes from its former column to the new one. */
  function map(letter: string, target: ColumnTarget): void {
    const kept = Object.entries(choices.columns ?? {}).filter(
      ([, held]) => held !== target || takesManyColumns(target),
    );
    onChange({ ...choices, columns: { ...Object.fromEntries(kept), [letter]: target } });
  }

  return (
    <MappingCard caption="A column that fits no field is kept in a note on the entity.">
      <ChoiceGrid>
        {sheets.length > 1 && (
          <ChoiceSelect
            label="Sheet"
            value={choices.sheet ?? preview.sheet}
            options={sheetOptions(sheets)}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        <HeaderSelect
          rows={preview.first_rows}
          value={choices.header_row ?? String(preview.header_row)}
          onChange={(header_row) => onChange({ sheet: choices.sheet, header_row })}
        />
        <ChoiceSelect<Relationship>
          label="Where no role is given"
          value={choices.role ?? preview.role}
          options={Object.entries(RELATIONSHIPS)}
          onChange={(role) => onChange({ ...choices, role })}
        />
      </ChoiceGrid>
      <ChoiceGrid>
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
      </ChoiceGrid>
    </MappingCard>
  );
}

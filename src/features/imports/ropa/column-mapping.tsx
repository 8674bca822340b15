import type { ReactElement } from 'react';
import type { RegisterPreview } from '#contract/ropa-imports';
import { ROPA_TARGETS } from '#contract/rules/import-choices';
import { SIDES, type Side } from '#contract/rules/ropa';
import { ChoiceSelect } from '../choice-select';
import type { MappingProps } from '../import-review';
import { ChoiceGrid, HeaderSelect, MappingCard, sheetOptions } from '../mapping-card';
import type { Choices } from './choices';

export function ColumnMapping({ preview, choices, onChange }: MappingProps<Choices, RegisterPreview>): ReactElement {
  const { sheets, table, columns } = preview;
  return (
    <MappingCard caption="Several columns can fill one field. One that fits none is kept in a note among the record’s internal comments.">
      <ChoiceGrid>
        {sheets.length > 1 && (
          <ChoiceSelect
            label="Sheet"
            value={choices.sheet ?? ''}
            options={[['', 'All that hold activities'], ...sheetOptions(sheets)]}
            onChange={(sheet) => onChange({ sheet: sheet || undefined, role: choices.role })}
          />
        )}
        {table && (
          <HeaderSelect
            rows={preview.first_rows}
            value={choices.header_row ?? String(table.header_row)}
            onChange={(header_row) => onChange({ sheet: table.sheet, header_row, role: choices.role })}
          />
        )}
        <ChoiceSelect<Side | ''>
          label="Our role, unless a column gives it"
          value={choices.role ?? ''}
          options={[['', 'As the layout suggests'], ...SIDES.map((side): [string, string] => [side, side])]}
          onChange={(role) => onChange({ ...choices, role: role || undefined })}
        />
        {preview.has_examples && (
          <ChoiceSelect<'true' | 'false'>
            label="Activities marked as examples"
            value={choices.keep_examples ?? 'false'}
            options={[
              ['false', 'Leave them out'],
              ['true', 'Import them too'],
            ]}
            onChange={(keep_examples) => onChange({ ...choices, keep_examples })}
          />
        )}
      </ChoiceGrid>
      <ChoiceGrid>
        {columns.map(({ key, heading, sample, target }) => (
          <ChoiceSelect
            key={key}
            label={heading}
            hint={sample || 'Empty'}
            value={choices.columns?.[key] ?? target}
            options={Object.entries(ROPA_TARGETS)}
            onChange={(chosen) => onChange({ ...choices, columns: { ...choices.columns, [key]: chosen } })}
          />
        ))}
      </ChoiceGrid>
    </MappingCard>
  );
}

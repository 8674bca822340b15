import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DraftFields } from '#contract/notifications';
import { fieldLabel } from '#contract/rules/merge-fields';
import { TextAreaField, TextField } from '#src/ui/fields';

const Growing = styled.div`
  textarea {
    field-sizing: content;
  }
`;

/** A form needs a value for each of its blanks from the start, or it would count as changed. */
export function withBlanks(blanks: string[], values: DraftFields['merge_values']): DraftFields['merge_values'] {
  return { ...Object.fromEntries(blanks.map((name) => [name, ''])), ...values };
}

/** The form's `start_date` and `merge_values`. */
export function BlankFields({ blanks, asksDate }: { blanks: string[]; asksDate: boolean }): ReactElement {
  return (
    <>
      {asksDate && (
        <TextField
          name="start_date"
          type="date"
          label="Intended start"
          hint="The day on which the change is meant to take effect."
          rules={{ setValueAs: (day: string | null) => day || null }}
        />
      )}
      {blanks.map((name) => (
        <Growing key={name}>
          <TextAreaField name={`merge_values.${name}`} label={fieldLabel(name)} rows={1} />
        </Growing>
      ))}
    </>
  );
}

import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';
import { period, type Period } from '#contract/findings';
import { SelectField, TextField } from '#src/ui/fields';
import { space } from '#src/ui/theme';

const UNITS = period.shape.unit.options.map((value) => ({ value, label: value.replace('_', ' ') }));

/** Side by side on a phone too, where several units in one column would not say whose they are. */
const Pair = styled.fieldset`
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: ${space(3)};
`;

/** What the fields start with. */
export const periodValues = (given?: Period | null): { amount: string; unit: Period['unit'] } => ({
  amount: String(given?.amount ?? ''),
  unit: given?.unit ?? 'days',
});

/** The fields `amount` and `unit` under `name`. */
export function PeriodFields({ name, label, ...amount }: ComponentProps<typeof TextField>): ReactElement {
  return (
    <Pair aria-label={label}>
      <TextField name={`${name}.amount`} label={label} placeholder="No fixed period" inputMode="decimal" {...amount} />
      <SelectField name={`${name}.unit`} label="Unit" options={UNITS} />
    </Pair>
  );
}

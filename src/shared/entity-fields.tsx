import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { calendarDate } from '#contract/fields';
import { ROLE_LABELS, type Role } from '#contract/rules/roles';
import { uploadDetails, type UploadDetails } from '#contract/uploads';
import { RadioField, TextField } from '#src/ui/fields';

const ROLE_HINTS: Record<Role, string> = {
  Controller: 'A vendor',
  Processor: 'A customer',
  Both: 'Vendor and customer',
  '': 'Decide later',
};
const ROLE_OPTIONS = (Object.keys(ROLE_HINTS) as Role[]).map((value) => ({
  value,
  label: ROLE_LABELS[value],
  hint: ROLE_HINTS[value],
}));

/** A date field gives an empty text for no date. */
export const typedDate = z
  .string()
  .transform((date) => date || null)
  .pipe(calendarDate.nullable());

export const entityForm = uploadDetails.extend({ effective_date: typedDate });

export function typedDetailsOf({ entity_name, user_role, effective_date }: UploadDetails): z.input<typeof entityForm> {
  return { entity_name, user_role, effective_date: effective_date ?? '' };
}

export function RoleField({ hint }: { hint?: ReactNode }): ReactElement {
  return <RadioField name="user_role" label="Who processes for whom?" hint={hint} options={ROLE_OPTIONS} />;
}

export function EntityFields({
  hints = {},
}: {
  hints?: Partial<Record<keyof UploadDetails, ReactNode>>;
}): ReactElement {
  return (
    <>
      <TextField name="entity_name" label="Other party" hint={hints.entity_name} autoComplete="off" />
      <RoleField hint={hints.user_role} />
      <TextField
        name="effective_date"
        label="Effective date"
        hint={hints.effective_date}
        type="date"
        max="9999-12-31"
      />
    </>
  );
}

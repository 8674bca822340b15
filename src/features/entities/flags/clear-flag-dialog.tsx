import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { clearing, type Flag } from '#contract/flags';
import { CLEAR_REASON_LABELS, CLEAR_REASONS, type ClearReason } from '#contract/rules/flags';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { typedDate } from '#src/shared/entity-fields';
import { RadioField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

const HINTS: Record<ClearReason, string> = {
  fixed: 'By a side letter, say',
  false_alarm: 'The DPA does cover it',
  risk_accepted: 'Until a date',
};
const REASONS = CLEAR_REASONS.map((value) => ({ value, label: CLEAR_REASON_LABELS[value], hint: HINTS[value] }));

const clearingForm = clearing.extend({ accepted_until: typedDate });

export function ClearFlagDialog({ flag, onClose }: { flag: Flag; onClose: () => void }): ReactElement {
  const { entity_id } = useEntity();
  const form = useSchemaForm(clearingForm, { note: '', accepted_until: '' });
  const isAcceptance = useWatch({ control: form.control, name: 'reason' }) === 'risk_accepted';
  const clear = useWrite('/api/flags/clear');
  const { flag_id, flag_type } = flag;
  return (
    <FormDialog
      title="Clear this flag"
      form={form}
      onSubmit={(values) => clear({ entity_id, flag_id, flag_type, ...values }).then(() => toast('Flag cleared'))}
      submitLabel="Clear flag"
      onClose={onClose}
    >
      <Muted>{flag.title}. The flag opens again if the DPA changes on this point.</Muted>
      <RadioField name="reason" label="Reason" options={REASONS} />
      {isAcceptance && (
        <TextField
          name="accepted_until"
          label="Accepted until"
          hint="It opens again the day after."
          type="date"
          max="9999-12-31"
        />
      )}
      <TextAreaField name="note" label="Note (optional)" />
    </FormDialog>
  );
}

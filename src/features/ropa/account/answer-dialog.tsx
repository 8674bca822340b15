import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import { sharedAnswer, type RegisterGap } from '#contract/ropa';
import { countOf } from '#contract/rules/count-of';
import { MAX_ANSWERED_AT_ONCE, NONE } from '#contract/rules/ropa';
import { ROPA_CHOICES } from '#contract/rules/ropa-choices';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { HINTS, OFFERS_NONE, OUR_ROLE } from '#src/shared/ropa/form-layout';
import { PickList } from '#src/shared/ropa/pick-list';
import { Button } from '#src/ui/button';
import { CheckboxGroup, SelectField, TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Row, Stack } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';

export interface SharedGap {
  field: RopaTextField;
  records: RegisterGap[];
}

export function AnswerDialog({ shared, onClose }: { shared: SharedGap[]; onClose: () => void }): ReactElement {
  const form = useSchemaForm(sharedAnswer, { field_to_update: shared[0]?.field, update_data: '', ropa_ids: [] });
  const answer = useWrite('/api/ropa/answer_gaps');
  const [field, text] = useWatch({ control: form.control, name: ['field_to_update', 'update_data'] });
  const records = (shared.find((gap) => gap.field === field)?.records ?? [])
    .slice(0, MAX_ANSWERED_AT_ONCE)
    .map(({ ropa_id, name, user_role }) => ({ value: ropa_id ?? '', label: name, hint: OUR_ROLE[user_role] }));
  const choices = ROPA_CHOICES[field];
  const setText = (next: string): void => form.setValue('update_data', next, { shouldDirty: true });
  const tick = (ticked: typeof records): void =>
    form.setValue(
      'ropa_ids',
      ticked.map(({ value }) => value),
    );

  async function save(values: z.infer<typeof sharedAnswer>): Promise<void> {
    await answer(values);
    toast(`${countOf(values.ropa_ids.length, 'record')} answered`);
  }

  return (
    <FormDialog
      wide
      title="Answer for several records"
      form={form}
      onSubmit={save}
      submitLabel="Save"
      onClose={onClose}
    >
      <SelectField
        name="field_to_update"
        label="Field"
        rules={{ onChange: () => tick([]) }}
        options={shared.map((gap) => ({
          value: gap.field,
          label: `${ROPA_LABELS[gap.field]}: empty in ${countOf(gap.records.length, 'record')}`,
        }))}
      />
      <Stack $gap={1}>
        <TextAreaField name="update_data" label="Answer" hint={HINTS[field]} />
        <Row $gap={1}>
          {OFFERS_NONE.includes(field) && (
            <Button $small onClick={() => setText(NONE)}>
              None
            </Button>
          )}
          {choices && <PickList label={ROPA_LABELS[field]} choices={choices} text={text} onChange={setText} />}
        </Row>
      </Stack>
      <Stack $gap={1}>
        <CheckboxGroup key={field} name="ropa_ids" label="It is true of" options={records} />
        <Row>
          <Button $small onClick={() => tick(records)}>
            Tick all
          </Button>
        </Row>
      </Stack>
    </FormDialog>
  );
}

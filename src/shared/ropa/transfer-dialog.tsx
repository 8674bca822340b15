import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { judgeTransfer } from '#contract/rules/judge-transfer';
import {
  BLANK_TRANSFER,
  HR_DATA,
  isScc,
  needsAssessment,
  REGIME_LABELS,
  TRANSFER_LABELS as LABELS,
  TRANSFER_TOOLS,
} from '#contract/rules/transfers';
import { transferFields, type Adequacy, type Transfer, type TransferFields } from '#contract/transfers';
import { today } from '#src/lib/format';
import { useRead, useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Dialog } from '#src/ui/dialog';
import { CheckboxField, optionsOf, SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';
import { DESTINATION_OPTIONS, optionalDate } from './transfer-options';

const transferForm = transferFields.extend({
  date_checked: optionalDate,
  certified_until: optionalDate,
  assessment_id: z.string().transform((id) => id || null),
});

interface Props {
  ropa_id: string;
  /** Absent for a new one. */
  transfer?: Transfer;
  onClose: () => void;
}

/** Says at once what the saved transfer will be told. */
function Advice({ transfer, lists }: { transfer: TransferFields; lists: Adequacy['lists'] }): ReactElement | null {
  const { status, problems, relies_on } = judgeTransfer(transfer, {
    lists,
    today: today(),
    assessment: 'done',
  });
  if (problems[0]) return <Notice tone="warning">{problems[0].reason}</Notice>;
  if (status === 'domestic')
    return <Notice tone="neutral">This is not a restricted transfer, so it needs no tool.</Notice>;
  return relies_on.every((tool) => tool === 'adequacy') ? (
    <Notice tone="good">An adequacy decision covers this transfer.</Notice>
  ) : null;
}

function TransferForm({
  ropa_id,
  transfer,
  onClose,
  adequacy,
  assessments,
  title,
}: Props & { title: string; adequacy: Adequacy; assessments: { id: string; name: string }[] }): ReactElement {
  const stored: TransferFields = transfer ?? { ...BLANK_TRANSFER, destination: '', regime: adequacy.regime };
  const { date_checked, certified_until, assessment_id } = stored;
  const form = useSchemaForm(transferForm, {
    ...stored,
    date_checked: date_checked ?? '',
    certified_until: certified_until ?? '',
    assessment_id: assessment_id ?? '',
  });
  const edits = useEdits(stored);
  const [add, update] = [useWrite('/api/ropa/new_transfer'), useWrite('/api/ropa/update_transfer')];
  const entered = useWatch({ control: form.control });
  const tools = [entered.tool ?? '', entered.fallback ?? ''] as const;
  const [usesDpf, isFromUk, draft] = [
    tools.includes('dpf'),
    entered.regime !== 'eu',
    transferForm.safeParse(entered).data,
  ];

  async function save(values: TransferFields): Promise<void> {
    const transfer_id = transfer?.transfer_id;
    await (transfer_id
      ? edits.save(values, (update_data, previous_data) => update({ transfer_id, update_data, previous_data }))
      : add({ ropa_id, transfer: values }));
    toast('Transfer saved');
  }

  return (
    <FormDialog wide title={title} form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <Columns>
        <SelectField name="destination" label={LABELS.destination} options={DESTINATION_OPTIONS} />
        <TextField name="recipient" label={LABELS.recipient} autoComplete="off" />
        <SelectField name="tool" label={LABELS.tool} options={optionsOf(TRANSFER_TOOLS)} />
        <SelectField
          name="fallback"
          label={LABELS.fallback}
          options={optionsOf({ ...TRANSFER_TOOLS, '': 'No fallback' })}
        />
        <SelectField name="regime" label={LABELS.regime} options={optionsOf(REGIME_LABELS)} />
        <TextField name="date_checked" label={LABELS.date_checked} type="date" />
        {usesDpf && <TextField name="certified_until" label={LABELS.certified_until} type="date" />}
        {usesDpf && <SelectField name="hr_data" label={LABELS.hr_data} options={optionsOf(HR_DATA)} />}
        {(tools.some(needsAssessment) || assessment_id) && (
          <>
            <SelectField
              name="assessment_id"
              label="Assessment in Proviso"
              options={[
                { value: '', label: 'None' },
                ...assessments.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
            <TextField
              name="assessment_reference"
              label={LABELS.assessment_reference}
              placeholder="Its name, date and place"
            />
          </>
        )}
      </Columns>
      {isFromUk && usesDpf && <CheckboxField name="uk_extension" label="The certification has the UK Extension" />}
      {isFromUk && tools.some(isScc) && <CheckboxField name="uk_addendum" label="The SCCs come with the UK Addendum" />}
      <div aria-live="polite">{draft && <Advice transfer={draft} lists={adequacy.lists} />}</div>
    </FormDialog>
  );
}

export function TransferDialog(props: Props): ReactElement {
  const adequacy = useRead('/api/ropa/get_adequacy', {});
  const assessments = useRead('/api/dpia/get_list_of_dpias', { type: 'tra_assessment', sortBy: 'a-z' });
  const title = props.transfer ? 'Edit transfer' : 'Add a transfer';
  if (adequacy.data && assessments.data)
    return (
      <TransferForm {...props} title={title} adequacy={adequacy.data} assessments={assessments.data.list_of_dpias} />
    );
  return (
    <Dialog wide title={title} onClose={props.onClose}>
      <Loaded<unknown> query={adequacy.data ? assessments : adequacy}>{() => null}</Loaded>
    </Dialog>
  );
}

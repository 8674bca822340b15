import { useRef, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import type { FindingId } from '#contract/corrections';
import { FINDING_IDS, findingName } from '#contract/rules/answers';
import { explainConflict } from '#src/lib/conflict';
import { useAction, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import type { Selection } from '#src/shared/viewer/selection';
import { Button } from '#src/ui/button';
import { SelectField, TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';
import { useFindings } from '../findings/findings-context';
import { CorrectionFields } from './correction-fields';
import { correctionForm, typedCorrectionOf } from './typed-correction';

const FINDINGS = FINDING_IDS.map((value) => ({ value, label: findingName(value) }));
const SHOWN_CHARACTERS = 300;

interface Props {
  ids: { entity_id: string; dpa_id: string };
  finding: FindingId;
  /** With a selection, the user says which finding it is evidence for. */
  selection?: Selection;
  onClose: () => void;
}

export function CorrectionDialog({ ids, finding: first, selection, onClose }: Props): ReactElement {
  const { findings, corrections } = useFindings();
  const earlierReason = selection ? '' : (corrections.find((record) => record.finding === first)?.reason ?? '');
  const form = useSchemaForm(correctionForm, { ...typedCorrectionOf(findings, first), reason: earlierReason });
  const finding = useWatch({ control: form.control, name: 'finding' });
  const seen = useRef<typeof corrections | null>(corrections);
  const correct = useWrite('/api/entity/correct_finding');
  const withdraw = useAction('/api/entity/remove_correction', () => {
    toast('Correction withdrawn');
    onClose();
  });

  async function save(values: z.output<typeof correctionForm>): Promise<void> {
    const previous_at = seen.current
      ? (seen.current.find((record) => record.finding === finding)?.at ?? null)
      : undefined;
    await correct({ ...ids, ...values, previous_at, passage: selection?.span }).catch(
      explainConflict(() => (seen.current = null)),
    );
    toast('Finding saved');
  }

  const switchFinding = (): void =>
    form.reset({ ...typedCorrectionOf(findings, form.getValues('finding')), reason: form.getValues('reason') });
  const withdrawButton = corrections.some((record) => record.finding === finding) && (
    <Button $look="quiet" busy={withdraw.isPending} onClick={() => withdraw.mutate({ ...ids, finding })}>
      Withdraw correction
    </Button>
  );

  return (
    <FormDialog
      title={selection ? 'Use this passage as evidence' : findingName(finding)}
      form={form}
      onSubmit={save}
      submitLabel="Save"
      onClose={onClose}
      actions={withdrawButton}
    >
      {selection ? (
        <>
          <Notice tone="neutral">
            <q>
              {selection.text.length > SHOWN_CHARACTERS
                ? `${selection.text.slice(0, SHOWN_CHARACTERS)}…`
                : selection.text}
            </q>
          </Notice>
          <SelectField name="finding" label="Finding" options={FINDINGS} rules={{ onChange: switchFinding }} />
        </>
      ) : (
        <Muted>
          Your answer stands over the analysis, also after a re-run. To add a quote, select its words in the document.
        </Muted>
      )}
      <CorrectionFields key={finding} id={finding} />
      <TextAreaField name="reason" label="Reason" rows={2} />
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import type { Dpa } from '#contract/entities';
import { pastedText } from '#contract/runs';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { PagesDialog } from '#src/shared/pages-dialog';
import { TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';

interface Props {
  entityId: string;
  dpa: Dpa;
  onClose: () => void;
}

const WHAT_STAYS =
  'New findings will replace the present ones. Your corrections stay, and you can compare the two runs.';

export function ReRunDialog({ entityId, dpa, onClose }: Props): ReactElement {
  const reRun = useWrite('/api/entity/update_re_run');
  return (
    <PagesDialog
      title="Re-analyse this DPA?"
      pages={dpa}
      onChoose={(pages) => reRun({ entity_id: entityId, dpa_id: dpa.dpa_id, ...pages })}
      onClose={onClose}
    >
      <Muted>
        {WHAT_STAYS} {dpa.specified_dpa_text && 'The file will be analysed, and no longer the pasted text.'}
      </Muted>
    </PagesDialog>
  );
}

export function PasteTextDialog({ entityId, dpa, onClose }: Props): ReactElement {
  const form = useSchemaForm(pastedText, { text_specified_dpa_text: '' });
  const send = useWrite('/api/entity/upload_specified_dpa_text');
  return (
    <FormDialog
      wide
      title="Re-analyse with pasted text?"
      form={form}
      onSubmit={(text) => send({ entity_id: entityId, dpa_id: dpa.dpa_id, ...text })}
      submitLabel="Analyse"
      onClose={onClose}
    >
      <Muted>For a file that was read badly. The file is kept. {WHAT_STAYS}</Muted>
      <TextAreaField name="text_specified_dpa_text" label="Text of the DPA" rows={14} />
    </FormDialog>
  );
}

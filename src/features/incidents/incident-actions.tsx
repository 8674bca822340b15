import { useState, type ReactElement } from 'react';
import { reopening, type Incident } from '#contract/incidents';
import { saveExport } from '#src/lib/download';
import { useAction, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { ExportMenu } from '#src/shared/export-menu';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { ItemList } from '#src/ui/item-list';
import { Row } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { GapNotice } from './gap-notice';

interface Props {
  incident: Incident;
  onClose: () => void;
}

function CloseDialog({ incident, onClose }: Props): ReactElement {
  const { incident_id, before_closing, left_out, missing_role, archived } = incident;
  const close = useAction('/api/incident/close', () => {
    toast('Incident closed');
    onClose();
  });
  if (before_closing.length > 0) {
    return (
      <Dialog title="Before it can be closed" onClose={onClose}>
        <ItemList>
          {before_closing.map((task) => (
            <li key={task}>{task}</li>
          ))}
        </ItemList>
      </Dialog>
    );
  }
  return (
    <Dialog title="Close the incident" onClose={onClose}>
      <p>Its record becomes read-only, and keeps the contracts’ terms as they stand today. It can be reopened.</p>
      <GapNotice gap="left_out" entities={left_out} />
      <GapNotice gap="role" entities={missing_role} />
      <GapNotice gap="archived" entities={archived} />
      <Row>
        <Button $look="primary" busy={close.isPending} onClick={() => close.mutate({ incident_id })}>
          Close incident
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </Dialog>
  );
}

function ReopenDialog({ incident: { incident_id }, onClose }: Props): ReactElement {
  const form = useSchemaForm(reopening, { reason: '' });
  const reopen = useWrite('/api/incident/reopen');
  return (
    <FormDialog
      title="Reopen the incident"
      form={form}
      submitLabel="Reopen"
      onSubmit={({ reason }) => reopen({ incident_id, reason })}
      onClose={onClose}
    >
      <TextAreaField name="reason" label="Reason" hint="Its deadlines will follow the contracts on file again." />
    </FormDialog>
  );
}

export function IncidentActions({ incident }: { incident: Incident }): ReactElement {
  const { incident_id, closed_at } = incident;
  const [asking, setAsking] = useState<'close' | 'reopen'>();
  const exportRecord = useAction('/api/incident/export', saveExport);
  const dialog = { incident, onClose: () => setAsking(undefined) };
  return (
    <>
      <ExportMenu
        label="Print or export"
        busy={exportRecord.isPending}
        onExport={(format) => exportRecord.mutate({ incident_id, format })}
      />
      {useCan('user') && (
        <Button onClick={() => setAsking(closed_at ? 'reopen' : 'close')}>
          {closed_at ? 'Reopen' : 'Close incident'}
        </Button>
      )}
      {asking === 'close' && <CloseDialog {...dialog} />}
      {asking === 'reopen' && <ReopenDialog {...dialog} />}
    </>
  );
}

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { toast } from '#src/ui/toast-store';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { REGISTER } from '../addresses';
import { useIncident } from '../use-incident';

export function DeleteButton(): ReactElement {
  const { incident_id, incident_name } = useIncident();
  const navigate = useNavigate();
  const remove = useAction('/api/incident/delete', () => {
    toast('Incident deleted');
    void navigate(REGISTER, { ...AFTER_SAVING, replace: true });
  });
  const ask = (): void =>
    confirm({
      txt: html`Delete “${incident_name}” for good? Do this only for a drill or a mistake: the law asks for a record of
      every real breach.`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ incident_id }),
    });
  return (
    <Button $look="quiet" busy={remove.isPending} onClick={ask}>
      <Trash2 /> Delete incident
    </Button>
  );
}

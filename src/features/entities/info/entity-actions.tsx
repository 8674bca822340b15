import { Archive, ArchiveRestore, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { backToList } from '#src/shared/list-address';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { toast } from '#src/ui/toast-store';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { useEntity } from '../use-entity';

function DeleteButton(): ReactElement {
  const { entity_id, entity_name } = useEntity();
  const navigate = useNavigate();
  const remove = useAction('/api/entity/delete_entity', () => {
    toast(`${entity_name} has been deleted`);
    void navigate(backToList().to, AFTER_SAVING);
  });
  const ask = (): void =>
    confirm({
      txt: html`Delete <strong>${entity_name}</strong> with its DPAs, contacts, notes and attachments? This cannot be
        undone. To keep them, archive it instead.`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id }),
    });
  return (
    <Button busy={remove.isPending} onClick={ask}>
      <Trash2 /> Delete
    </Button>
  );
}

export function EntityActions(): ReactElement | null {
  const { entity_id, active } = useEntity();
  const update = useAction('/api/entity/update_entity_info', () =>
    toast(active ? 'Entity archived' : 'Entity restored'),
  );
  const [canEdit, isAdmin] = [useCan('user'), useCan('admin')];
  if (!canEdit) return null;
  return (
    <>
      <Button
        busy={update.isPending}
        onClick={() => update.mutate({ entity_id, field_to_update: 'active', update_data: !active })}
      >
        {active ? <Archive /> : <ArchiveRestore />} {active ? 'Archive' : 'Restore'}
      </Button>
      {isAdmin && <DeleteButton />}
    </>
  );
}

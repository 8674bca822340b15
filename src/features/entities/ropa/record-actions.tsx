import { Download, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntityRecord } from '#contract/entity-ropa';
import type { Side } from '#contract/rules/ropa';
import { saveExport } from '#src/lib/download';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { useEntity } from '../use-entity';
import { GenerateButton } from './generate-button';

export function RecordActions({ record, side }: { record: EntityRecord; side: Side }): ReactElement {
  const { entity_id } = useEntity();
  const file = useAction('/api/entity/ropa/get_entity_ropa_file', saveExport);
  return (
    <>
      {useCan('user') && <GenerateButton side={side} record={record} />}
      <Button busy={file.isPending} onClick={() => file.mutate({ entity_id })}>
        <Download /> Excel
      </Button>
    </>
  );
}

export function RemoveButton({ side }: { side: Side }): ReactElement {
  const { entity_id, entity_name } = useEntity();
  const remove = useAction('/api/entity/ropa/delete_entity_ropa');
  const ask = (): void =>
    confirm({
      txt: html`Remove your record as ${side.toLowerCase()} for <b>${entity_name}</b>, with its transfers?`,
      icon: 'delete',
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id, side }),
    });
  return (
    <div>
      <Button busy={remove.isPending} onClick={ask}>
        <Trash2 /> Remove record
      </Button>
    </div>
  );
}

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Upload } from '#contract/uploads';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { toast } from '#src/ui/toast-store';

const FUNCTIONS = '/api/upload_que/functions';

export function isWorking({ entity_status }: Upload): boolean {
  return entity_status === 'reading' || entity_status === 'processing';
}

export function RetryButton({ upload: { upload_que_id } }: { upload: Upload }): ReactElement {
  const retry = useAction(FUNCTIONS);
  return (
    <Button $small busy={retry.isPending} onClick={() => retry.mutate({ upload_que_id, function: 'retry' })}>
      Try again
    </Button>
  );
}

export function DeleteButton({
  upload: { upload_que_id, dpa_file_name },
  onDeleted,
}: {
  upload: Upload;
  onDeleted?: () => void;
}): ReactElement {
  const remove = useAction(FUNCTIONS, () => {
    toast(`${dpa_file_name} removed`);
    onDeleted?.();
  });
  const ask = (): void =>
    confirm({
      txt: html`Remove <strong>${dpa_file_name}</strong> from the queue? The file will be deleted.`,
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove.mutate({ upload_que_id, function: 'delete' }),
    });
  return (
    <Button $small $look="quiet" aria-label={`Remove ${dpa_file_name}`} onClick={ask}>
      <Trash2 />
    </Button>
  );
}

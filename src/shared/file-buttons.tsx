import { useMutation } from '@tanstack/react-query';
import { Download, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { download } from '#src/lib/download';
import { confirm, type Confirmation } from '#src/ui/confirm-store';
import { IconButton } from '#src/ui/icon-button';
import { Row } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';

interface Props {
  name: string;
  mayChange: boolean;
  getLink: () => Promise<{ url: string; file_name: string }>;
  onEdit: () => void;
  /** Asked before the file is removed. */
  question: Confirmation['txt'];
  remove: () => Promise<unknown>;
}

const onError = ({ message }: Error): void => toast(message, 'warning');

export function FileButtons({ name, mayChange, getLink, onEdit, question, remove }: Props): ReactElement {
  const saving = useMutation({
    async mutationFn() {
      const { url, file_name } = await getLink();
      await download(url, file_name);
    },
    onError,
  });
  const removal = useMutation({ mutationFn: remove, onSuccess: () => toast('File removed'), onError });
  const askFirst = (): void =>
    confirm({ txt: question, confirmBtnLabel: 'Remove', cb: (confirmed) => confirmed && removal.mutate() });

  return (
    <Row $gap={1} style={{ flexWrap: 'nowrap', flexShrink: 0 }}>
      <IconButton icon={Download} label={`Download ${name}`} busy={saving.isPending} onClick={() => saving.mutate()} />
      {mayChange && (
        <>
          <IconButton icon={Pencil} label={`Edit ${name}`} onClick={onEdit} />
          <IconButton icon={Trash2} label={`Remove ${name}`} onClick={askFirst} />
        </>
      )}
    </Row>
  );
}

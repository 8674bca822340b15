import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { upload } from '#src/lib/api';
import { useCan } from '#src/lib/session';
import { assertSendable, DPA_FILE_HINT } from '#src/shared/dpa-files';
import { Dialog } from '#src/ui/dialog';
import { DropZone } from '#src/ui/drop-zone';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ProgressBar } from '#src/ui/progress';
import { useEntity } from '../use-entity';

/** Adds a DPA to the entity, and shows it. */
export function DpaDropZone({ title }: { title: string }): ReactElement | null {
  const { entity_id } = useEntity();
  const [share, setShare] = useState(0);
  const navigate = useNavigate();
  const send = useMutation({
    async mutationFn(file: File) {
      assertSendable(file);
      return upload('/api/entity/upload_updated_dpa', { entity_id, dpa1: file }, setShare);
    },
  });
  const show = ({ dpa_id }: { dpa_id: string }): void => void navigate(`/entity/${entity_id}/dpa?dpa=${dpa_id}`);

  if (!useCan('user')) return null;
  if (send.isPending) return <ProgressBar aria-label="Uploading" value={share} />;
  return (
    <>
      {send.error && <Notice tone="bad">{send.error.message}</Notice>}
      <DropZone
        title={title}
        hint={DPA_FILE_HINT}
        onFiles={([file]) => file && send.mutate(file, { onSuccess: show })}
      />
    </>
  );
}

export function UploadVersionDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog wide title="Upload a new version" onClose={onClose}>
      <Muted>
        It becomes the active DPA once it has been read. Each version has its own findings, and corrections stay with
        the version on which they were made.
      </Muted>
      <DpaDropZone title="Drop the updated DPA here" />
    </Dialog>
  );
}

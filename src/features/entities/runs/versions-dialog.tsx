import { useMutation } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Dpa, EntityInfo } from '#contract/entities';
import { upload } from '#src/lib/api';
import { formatInstant } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { assertSendable, DPA_FILE_HINT } from '#src/shared/dpa-files';
import { Badge } from '#src/ui/badge';
import { Dialog } from '#src/ui/dialog';
import { DropZone } from '#src/ui/drop-zone';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ProgressBar } from '#src/ui/progress';
import { RowLink, Table, type Column } from '#src/ui/table';
import { MakeActiveButton } from './make-active-button';

function VersionStatus({ entity, dpa }: { entity: EntityInfo; dpa: Dpa }): ReactElement {
  if (dpa.processing) return <Analysing />;
  if (dpa.failed) return <FailedBadge />;
  if (dpa.dpa_id !== entity.active_dpa) return <MakeActiveButton entityId={entity.entity_id} dpa={dpa} />;
  return (
    <Badge $tone="good">
      <CircleCheck /> Active
    </Badge>
  );
}

export function VersionsDialog({ entity, onClose }: { entity: EntityInfo; onClose: () => void }): ReactElement {
  const { entity_id, dpas } = entity;
  const [share, setShare] = useState(0);
  const navigate = useNavigate();
  const canEdit = useCan('user');
  const send = useMutation({
    async mutationFn(file: File) {
      assertSendable(file);
      return upload('/api/entity/upload_updated_dpa', { entity_id, dpa1: file }, setShare);
    },
  });

  function show({ dpa_id }: { dpa_id: string }): void {
    onClose();
    void navigate({ search: `dpa=${dpa_id}` });
  }

  const columns: Column<Dpa>[] = [
    {
      heading: 'File',
      cell: (dpa) => (
        <Stack $gap={0}>
          <RowLink to={{ search: `dpa=${dpa.dpa_id}` }} onClick={onClose}>
            {dpa.dpa_file_name}
          </RowLink>
          <Muted>Added {formatInstant(dpa.date_added)}</Muted>
        </Stack>
      ),
    },
    {
      heading: 'Status',
      width: '140px',
      isActions: true,
      cell: (dpa) => (
        <Row>
          <VersionStatus entity={entity} dpa={dpa} />
        </Row>
      ),
    },
  ];

  return (
    <Dialog wide title="Versions of this DPA" onClose={onClose}>
      <Muted>Each version has its own findings. Corrections stay with the version on which they were made.</Muted>
      <Table label="Versions" columns={columns} items={dpas} keyOf={(dpa) => dpa.dpa_id} />
      {send.error && <Notice tone="bad">{send.error.message}</Notice>}
      {send.isPending && <ProgressBar aria-label="Uploading" value={share} />}
      {canEdit && !send.isPending && (
        <DropZone
          title="Drop an updated DPA here. It becomes active once it has been read."
          hint={DPA_FILE_HINT}
          onFiles={([file]) => file && send.mutate(file, { onSuccess: show })}
        />
      )}
    </Dialog>
  );
}

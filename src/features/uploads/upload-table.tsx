import type { ReactElement } from 'react';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { formatInstant } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { StatusBadge, StatusCounts } from '#src/shared/clause-status';
import { ButtonLink } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { DeleteButton, isWorking, ProcessButton, RetryButton } from './upload-actions';

const linkTo = ({ entity_id, upload_que_id }: Upload): string =>
  entity_id ? `/entity/${entity_id}/dpa` : `/upload-que/item/${upload_que_id}`;

function Outcome({ upload }: { upload: Upload }): ReactElement {
  if (upload.failure) {
    return (
      <Row $gap={1}>
        <FailedBadge />
        <Muted>{upload.failure.message}</Muted>
      </Row>
    );
  }
  if (isWorking(upload) || !upload.clause_counts) return <Analysing progress={upload.progress} />;
  if (!upload.not_assessed_reason) return <StatusCounts counts={upload.clause_counts} />;
  return (
    <Row $gap={1}>
      <StatusBadge status="not_assessed" />
      <Muted>{upload.not_assessed_reason}</Muted>
    </Row>
  );
}

function Actions({ upload, isLast }: { upload: Upload; isLast: boolean }): ReactElement {
  const canEdit = useCan('user');
  const isWaiting = upload.entity_id === null;
  return (
    <Row $gap={1}>
      {canEdit && upload.failure && <RetryButton upload={upload} />}
      {!upload.failure && (
        <ButtonLink $small to={linkTo(upload)}>
          {isWaiting ? 'Review' : 'See findings'}
        </ButtonLink>
      )}
      {canEdit && isWaiting && !upload.failure && <ProcessButton upload={upload} isLast={isLast} />}
      {canEdit && isWaiting && <DeleteButton upload={upload} />}
    </Row>
  );
}

export function UploadTable({ label, uploads }: { label: string; uploads: Upload[] }): ReactElement {
  const columns: Column<Upload>[] = [
    {
      heading: 'Other party',
      cell: (upload) => (
        <Stack $gap={0}>
          <RowLink to={linkTo(upload)}>{upload.entity_name}</RowLink>
          <Muted>
            {upload.dpa_file_name} · {formatInstant(upload.date_added)}
          </Muted>
        </Stack>
      ),
    },
    {
      heading: 'Role',
      width: '17%',
      cell: (upload) => <Muted>{ROLE_LABELS[upload.user_role]}</Muted>,
      hideOnPhone: true,
    },
    { heading: 'Article 28 checks', width: '28%', cell: (upload) => <Outcome upload={upload} /> },
    {
      heading: 'Actions',
      width: '212px',
      isActions: true,
      cell: (upload) => <Actions upload={upload} isLast={uploads.length === 1} />,
    },
  ];
  return (
    <Stack as="section" $gap={3}>
      <h2>{label}</h2>
      <Table label={label} columns={columns} items={uploads} keyOf={(upload) => upload.upload_que_id} />
    </Stack>
  );
}

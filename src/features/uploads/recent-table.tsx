import type { ReactElement } from 'react';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { formatInstant } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { ButtonLink } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { Outcome } from './outcome';
import { RetryButton } from './upload-actions';

const LABEL = 'Recently uploaded';

const findingsOf = ({ entity_id }: Upload): string => `/entity/${entity_id}/dpa`;

function Action({ upload }: { upload: Upload }): ReactElement {
  const canEdit = useCan('user');
  return (
    <Row>
      {canEdit && upload.failure && <RetryButton upload={upload} />}
      {!upload.failure && (
        <ButtonLink $small to={findingsOf(upload)}>
          See findings
        </ButtonLink>
      )}
    </Row>
  );
}

const COLUMNS: Column<Upload>[] = [
  {
    heading: 'Other party',
    cell: (upload) => (
      <Stack $gap={0}>
        <RowLink to={findingsOf(upload)}>{upload.entity_name}</RowLink>
        <Muted>
          {upload.dpa_file_name} · {formatInstant(upload.date_added)}
        </Muted>
      </Stack>
    ),
  },
  {
    heading: 'Role',
    width: '20%',
    cell: (upload) => <Muted>{ROLE_LABELS[upload.user_role]}</Muted>,
    hideOnPhone: true,
  },
  { heading: 'Article 28 checks', width: '28%', cell: (upload) => <Outcome upload={upload} /> },
  { heading: 'Actions', width: '136px', isActions: true, cell: (upload) => <Action upload={upload} /> },
];

export function RecentTable({ uploads }: { uploads: Upload[] }): ReactElement {
  return (
    <Stack as="section" $gap={3}>
      <h2>{LABEL}</h2>
      <Table label={LABEL} columns={COLUMNS} items={uploads} keyOf={(upload) => upload.upload_que_id} />
    </Stack>
  );
}

import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import type { ListedTransfer } from '#contract/transfers';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { AssessButton } from '#src/shared/ropa/assess-button';
import { TransferBadge } from '#src/shared/ropa/transfer-status';
import { Muted, Row } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';

function Assessment(transfer: ListedTransfer): ReactElement | null {
  const canEdit = useCan('user');
  if (transfer.assessment_id) return <Link to={builderAddress(transfer.assessment_id)}>Open assessment</Link>;
  return canEdit ? <AssessButton ropa_id={transfer.ropa_id} transfer={transfer} /> : null;
}

const COLUMNS: Column<ListedTransfer>[] = [
  {
    heading: 'Destination and record',
    cell: (transfer) => (
      <>
        <RowLink to={recordAddress(transfer, 'transfers')}>{transferTitle(transfer)}</RowLink>
        <Muted>{transfer.record_name}</Muted>
      </>
    ),
  },
  {
    heading: 'Tool',
    width: '27%',
    cell: (transfer) => (
      <>
        {toolsInWords(transfer)}
        {transfer.date_checked && <Muted>Checked {formatDate(transfer.date_checked)}</Muted>}
      </>
    ),
  },
  {
    heading: 'Status',
    width: '31%',
    cell: ({ status, problems }) => (
      <>
        <TransferBadge status={status} />
        <Muted>{problems.map(({ reason }) => reason).join(' ')}</Muted>
      </>
    ),
  },
  {
    heading: 'Assessment',
    width: '184px',
    isActions: true,
    cell: (transfer) => (
      <Row>
        <Assessment {...transfer} />
      </Row>
    ),
  },
];

export function TransferTable({ transfers }: { transfers: ListedTransfer[] }): ReactElement {
  const keyOf = ({ transfer_id, ropa_id, destination }: ListedTransfer): string => transfer_id ?? ropa_id + destination;
  return <Table label="Transfers" columns={COLUMNS} items={transfers} keyOf={keyOf} />;
}

import { AlarmClock, CircleDashed } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { RopaRecord } from '#contract/ropa';
import { isOverdue } from '#contract/rules/due';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { destinationName, STATUS_IDS } from '#contract/rules/transfers';
import { formatDate, today } from '#src/lib/format';
import { CompletenessBar } from '#src/shared/ropa/completeness';
import { OUR_ROLE } from '#src/shared/ropa/form-layout';
import { TransferBadge } from '#src/shared/ropa/transfer-status';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { RecordMenu } from './record-menu';

const OneLine = styled(Muted)`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

function Name(record: RopaRecord): ReactElement {
  const about = [
    OUR_ROLE[record.user_role],
    record.entity_id && record.entity_name,
    record.activity_owner,
    record.purpose_processing.replaceAll('\n', ', '),
  ];
  return (
    <>
      <RowLink to={recordAddress(record)}>{record.name}</RowLink>
      <OneLine>{about.filter((part) => part && part !== record.name).join(' · ')}</OneLine>
    </>
  );
}

function Transfers({ transfers }: RopaRecord): ReactElement | null {
  const worst = STATUS_IDS.find((status) => transfers.some((transfer) => transfer.status === status));
  if (!worst) return null;
  return (
    <>
      <TransferBadge status={worst} />
      <OneLine>{[...new Set(transfers.map(({ destination }) => destinationName(destination)))].join(', ')}</OneLine>
    </>
  );
}

function Review(record: RopaRecord): ReactElement | null {
  if (!record.review_date) return null;
  if (!isOverdue(record.review_date, today())) return <>{formatDate(record.review_date)}</>;
  return (
    <Badge $tone="bad">
      <AlarmClock /> Review overdue
    </Badge>
  );
}

function Confirmation({ confirmed_at }: RopaRecord): ReactElement {
  if (confirmed_at) return <>Confirmed {formatDate(confirmed_at)}</>;
  return (
    <Badge $tone="warning">
      <CircleDashed /> Not confirmed
    </Badge>
  );
}

const SHARED_COLUMNS: Column<RopaRecord>[] = [
  { heading: 'Article 30', width: '15%', cell: (record) => <CompletenessBar {...record} /> },
  { heading: 'Transfers', width: '19%', cell: (record) => <Transfers {...record} /> },
  { heading: 'Next review', width: '14%', cell: (record) => <Review {...record} /> },
];

const CUSTOM_COLUMNS: Column<RopaRecord>[] = [
  { heading: 'Activity', cell: (record) => <Name {...record} /> },
  ...SHARED_COLUMNS,
  { heading: 'Last updated', width: '13.5%', hideOnPhone: true, cell: ({ last_updated }) => formatDate(last_updated) },
  {
    heading: 'Actions',
    width: '60px',
    isActions: true,
    hideOnPhone: true,
    cell: (record) => (
      <Row>
        <RecordMenu record={record} />
      </Row>
    ),
  },
];

const ENTITY_COLUMNS: Column<RopaRecord>[] = [
  { heading: 'Record', cell: (record) => <Name {...record} /> },
  ...SHARED_COLUMNS,
  { heading: 'Confirmation', width: '19%', cell: (record) => <Confirmation {...record} /> },
];

const keyOf = ({ ropa_id }: RopaRecord): string => ropa_id;

export function CustomRecordTable({ records }: { records: RopaRecord[] }): ReactElement {
  return <Table label="Custom records" columns={CUSTOM_COLUMNS} items={records} keyOf={keyOf} />;
}

export function EntityRecordTable({ records }: { records: RopaRecord[] }): ReactElement {
  return <Table label="Entity records" columns={ENTITY_COLUMNS} items={records} keyOf={keyOf} />;
}

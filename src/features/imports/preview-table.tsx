import { Equal, Pencil, Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PreviewRow } from '#contract/imports';
import { countryName } from '#contract/rules/countries';
import { describeValue } from '#contract/rules/entity-words';
import { COLUMN_TARGETS } from '#contract/rules/import-choices';
import { ROLE_LABELS } from '#contract/rules/roles';
import { formatDate } from '#src/lib/format';
import { Badge } from '#src/ui/badge';
import { Muted, Stack } from '#src/ui/layout';
import { Pagination } from '#src/ui/pagination';
import { Table, type Column } from '#src/ui/table';

const PAGE_SIZE = 15;

const OUTCOMES = {
  created: { label: 'New', tone: 'good', Icon: Plus },
  updated: { label: 'Update', tone: 'warning', Icon: Pencil },
  unchanged: { label: 'No change', tone: 'neutral', Icon: Equal },
} as const;

const Lines = styled(Stack).attrs({ $gap: 0.5 })`
  align-items: flex-start;
  overflow-wrap: anywhere;
`;

const Note = styled(Muted)`
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-line;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
`;

const withoutTitle = (note: string): string => note.slice(note.indexOf('\n') + 1);

function stacked(...values: ReactNode[]): ReactElement | null {
  const [first, ...rest] = values.filter(Boolean);
  if (!first) return null;
  return (
    <Lines>
      {first}
      {rest.map((value, index) => (
        <Muted key={index}>{value}</Muted>
      ))}
    </Lines>
  );
}

function Outcome({ outcome, replaces }: PreviewRow): ReactElement {
  const { label, tone, Icon } = OUTCOMES[outcome];
  return (
    <Lines>
      <Badge $tone={tone}>
        <Icon /> {label}
      </Badge>
      {replaces.map(({ field, value }) => (
        <Muted key={field}>{`${COLUMN_TARGETS[field]} was “${describeValue(field, value)}”`}</Muted>
      ))}
    </Lines>
  );
}

const COLUMNS: Column<PreviewRow>[] = [
  { heading: 'Row', width: '6%', hideOnPhone: true, cell: ({ row }) => <Muted>{row}</Muted> },
  {
    heading: 'Entity',
    width: '24%',
    cell: (row) =>
      stacked(
        <strong key="name">{row.entity_name}</strong>,
        row.entity_legal_name,
        row.entity_address,
        [row.entity_region, row.entity_country && countryName(row.entity_country)].filter(Boolean).join(', '),
        row.entity_phone_number,
      ),
  },
  {
    heading: 'Relationship',
    cell: (row) =>
      stacked(
        row.user_role && ROLE_LABELS[row.user_role],
        row.is_sub_processor && 'Sub-processor',
        row.is_independent_controller && 'Independent controller',
        row.effective_date && `From ${formatDate(row.effective_date)}`,
        row.active === false && 'Archived',
      ),
  },
  {
    heading: 'Contacts',
    cell: ({ contacts }) => stacked(...contacts.flatMap(({ name, email }) => [name, email !== name && email])),
  },
  { heading: 'Note', width: '22%', cell: ({ note }) => note && <Note>{withoutTitle(note)}</Note> },
  { heading: 'Result', width: '14%', cell: (row) => <Outcome {...row} /> },
];

export function PreviewTable({ rows }: { rows: PreviewRow[] }): ReactElement {
  const [chosenPage, setPage] = useState(1);
  const page = Math.min(chosenPage, Math.ceil(rows.length / PAGE_SIZE));
  const items = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <>
      <Table label="Preview" columns={COLUMNS} items={items} keyOf={({ row }) => String(row)} />
      {rows.length > PAGE_SIZE && (
        <Pagination page={page} total={rows.length} pageSize={PAGE_SIZE} onChange={setPage} />
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import type { EntityListItem } from '#contract/entity-list';
import { countStatuses } from '#contract/rules/finding-words';
import { ROLE_LABELS } from '#contract/rules/roles';
import { formatDate } from '#src/lib/format';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { StatusCounts } from '#src/shared/clause-status';
import { Muted } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';

function Checks({ entity }: { entity: EntityListItem }): ReactElement {
  if (entity.processing) return <Analysing />;
  if (entity.analysis_failed) return <FailedBadge />;
  if (!entity.clause_statuses) return <Muted>No DPA</Muted>;
  return <StatusCounts counts={countStatuses(Object.values(entity.clause_statuses))} />;
}

const COLUMNS: Column<EntityListItem>[] = [
  { heading: 'Name', cell: (entity) => <RowLink to={`/entity/${entity.entity_id}/dpa`}>{entity.entity_name}</RowLink> },
  {
    heading: 'Role',
    width: '19%',
    cell: ({ user_role }) => (user_role ? ROLE_LABELS[user_role] : <Muted>{ROLE_LABELS['']}</Muted>),
  },
  { heading: 'Article 28 checks', width: '23%', cell: (entity) => <Checks entity={entity} /> },
  {
    heading: 'Effective',
    width: '13%',
    hideOnPhone: true,
    cell: ({ effective_date }) => (effective_date ? formatDate(effective_date) : <Muted>Not set</Muted>),
  },
  { heading: 'Added', width: '13%', hideOnPhone: true, cell: ({ date_added }) => formatDate(date_added) },
];

export function EntityTable({ entities }: { entities: EntityListItem[] }): ReactElement {
  return <Table label="DPAs" columns={COLUMNS} items={entities} keyOf={(entity) => entity.entity_id} />;
}

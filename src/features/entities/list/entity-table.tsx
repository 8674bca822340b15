import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { EntityListItem } from '#contract/entity-list';
import { describeRole } from '#contract/rules/entity-words';
import { countStatuses } from '#contract/rules/finding-words';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Analysing, FailedBadge } from '#src/shared/analysis-state';
import { StatusCounts } from '#src/shared/clause-status';
import { LevelBadge } from '#src/shared/flag-level';
import { Muted } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { space } from '#src/ui/theme';
import { useSelection } from '#src/ui/use-selection';
import { BulkBar } from './bulk-bar';

const FlagsLink = styled(Link)`
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space(1)};
  min-height: ${space(6)};
  text-decoration: none;
`;

function Checks({ entity }: { entity: EntityListItem }): ReactElement {
  if (entity.processing) return <Analysing />;
  if (entity.analysis_failed) return <FailedBadge />;
  if (!entity.clause_statuses) return <Muted>No DPA</Muted>;
  return <StatusCounts counts={countStatuses(Object.values(entity.clause_statuses))} />;
}

function OpenFlags({
  entity: { entity_id, open_flags, clause_statuses },
}: {
  entity: EntityListItem;
}): ReactElement | null {
  const levels = FLAG_LEVELS.filter((level) => open_flags[level] > 0).toReversed();
  if (levels.length === 0) return clause_statuses && <Muted>No open flags</Muted>;
  return (
    <FlagsLink to={`/entity/${entity_id}/dpa?tab=flags`}>
      {levels.map((level) => (
        <LevelBadge key={level} level={level} count={open_flags[level]} />
      ))}
    </FlagsLink>
  );
}

const COLUMNS: Column<EntityListItem>[] = [
  {
    heading: 'Name',
    cell: (entity) => (
      <>
        <RowLink to={`/entity/${entity.entity_id}/dpa`}>{entity.entity_name}</RowLink>
        <Muted>
          {describeRole(entity)}
          {entity.is_reviewed && ' · Reviewed'}
        </Muted>
      </>
    ),
  },
  { heading: 'Article 28 checks', width: '20%', cell: (entity) => <Checks entity={entity} /> },
  { heading: 'Open flags', width: '24%', cell: (entity) => <OpenFlags entity={entity} /> },
  {
    heading: 'Effective',
    width: '13%',
    hideOnPhone: true,
    cell: ({ effective_date }) => (effective_date ? formatDate(effective_date) : <Muted>Not set</Muted>),
  },
  { heading: 'Added', width: '13%', hideOnPhone: true, cell: ({ date_added }) => formatDate(date_added) },
];

const idOf = ({ entity_id }: EntityListItem): string => entity_id;

export function EntityTable({ entities }: { entities: EntityListItem[] }): ReactElement {
  const { selected, pick } = useSelection(entities, idOf);
  const selection = { selected, pick, nameOf: (entity: EntityListItem) => entity.entity_name };
  return (
    <>
      <Table
        label="DPAs"
        columns={COLUMNS}
        items={entities}
        keyOf={idOf}
        selection={useCan('user') ? selection : undefined}
      />
      {selected.length > 0 && <BulkBar chosen={selected} onDone={() => pick([])} />}
    </>
  );
}

import type { ReactElement } from 'react';
import type { InsightEntity } from '#contract/insights';
import { insightAnswer } from '#contract/rules/facts';
import { Muted } from '#src/ui/layout';
import { Table, type Column } from '#src/ui/table';
import { NameCell, SourceCell } from './entity-cells';

function AnswerCell({ entity, isTimed }: { entity: InsightEntity; isTimed: boolean }): ReactElement {
  const { has_dpa, value, time_period, particulars, is_corrected } = entity;
  if (!has_dpa) return <Muted>No DPA</Muted>;
  const answer = isTimed && !time_period ? 'None stated' : insightAnswer({ value, time_period });
  const notes = [...particulars, ...(is_corrected ? ['Corrected by a person'] : [])];
  return (
    <>
      <strong>{answer}</strong>
      {notes.map((note) => (
        <Muted key={note}>{note}</Muted>
      ))}
    </>
  );
}

export function InsightTable({
  name,
  isTimed,
  entities,
}: {
  name: string;
  isTimed: boolean;
  entities: InsightEntity[];
}): ReactElement {
  const columns: Column<InsightEntity>[] = [
    { heading: 'Name', width: '28%', cell: (entity) => <NameCell {...entity} /> },
    {
      heading: isTimed ? 'Time period' : 'Answer',
      width: '22%',
      cell: (entity) => <AnswerCell entity={entity} isTimed={isTimed} />,
    },
    { heading: 'The contract says', cell: (entity) => <SourceCell {...entity} /> },
  ];
  return <Table label={name} columns={columns} items={entities} keyOf={({ entity_id }) => entity_id} />;
}

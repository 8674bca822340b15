import type { ReactElement } from 'react';
import type { Output } from '#contract/calls';
import type { Flag } from '#contract/flags';
import { CLAUSES } from '#contract/rules/clauses';
import { STATUS_LABELS } from '#contract/rules/finding-words';
import { LevelBadge } from '#src/shared/flag-level';
import { Muted, Row } from '#src/ui/layout';
import { Table, type Column } from '#src/ui/table';
import { Clearing, FlagButton } from './flag-item';

type MissingClause = Output<'/api/entity/get_flags'>['missing_clauses'][number];

interface Props {
  clauses: MissingClause[];
  flags: Flag[];
  onClear: (flag: Flag) => void;
}

export function MissingClauses({ clauses, flags, onClear }: Props): ReactElement {
  const rows = clauses.map((clause) => ({ ...clause, flag: flags.find(({ item }) => item === clause.clause_id) }));
  const columns: Column<(typeof rows)[number]>[] = [
    {
      heading: 'Missing or partial clause',
      cell: ({ clause_id, status, flag }) => (
        <>
          <strong>{CLAUSES[clause_id].name}</strong>
          <Muted>
            {STATUS_LABELS[status]} · {CLAUSES[clause_id].source}
          </Muted>
          {flag && <Clearing flag={flag} />}
        </>
      ),
    },
    {
      heading: 'Flag',
      width: '190px',
      isActions: true,
      cell: ({ flag }) => (
        <Row>
          {flag ? <LevelBadge level={flag.level} /> : <Muted>Not flagged</Muted>}
          {flag && <FlagButton flag={flag} onClear={onClear} />}
        </Row>
      ),
    },
  ];
  return <Table label="Missing clauses" columns={columns} items={rows} keyOf={({ clause_id }) => clause_id} />;
}

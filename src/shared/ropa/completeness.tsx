import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { RopaRecord } from '#contract/ropa';
import { countOf } from '#contract/rules/count-of';
import type { Role } from '#contract/rules/roles';
import { partId } from '#contract/rules/ropa-addresses';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { Badge } from '#src/ui/badge';
import { Card, Muted, Stack } from '#src/ui/layout';
import { ProgressBar } from '#src/ui/progress';
import { space } from '#src/ui/theme';
import { jumpTo } from './jump-to';

const ARTICLES: Record<Role, string> = {
  '': 'Article 30',
  Controller: 'Article 30(1)',
  Processor: 'Article 30(2)',
  Both: 'Article 30(1) and (2)',
};

const Jump = styled.button`
  min-height: ${space(6)};
  text-align: left;
  text-decoration: underline;
`;

export function CompletenessBar({ completeness: { answered, total }, user_role }: RopaRecord): ReactElement {
  if (!user_role) return <Muted>Needs a role</Muted>;
  if (answered === total) {
    return (
      <div>
        <Badge $tone="good">
          <CircleCheck /> All answered
        </Badge>
      </div>
    );
  }
  return (
    <Stack $gap={1}>
      <Muted>{`${answered} of ${total} answered`}</Muted>
      <ProgressBar aria-hidden value={answered} max={total} />
    </Stack>
  );
}

/** How complete a record is, with a way to each thing that it lacks. */
export function CompletenessCard({ record }: { record: RopaRecord }): ReactElement {
  const { ropa_id, user_role, completeness, transfers } = record;
  const troubled = transfers.filter(({ problems }) => problems.length > 0).length;
  const jumps = completeness.gaps.map((field): [string, string] => [field, ROPA_LABELS[field]]);
  if (troubled > 0) jumps.push(['transfers', `${countOf(troubled, 'transfer needs', 'transfers need')} attention`]);
  return (
    <Card $padded>
      <Stack $gap={3}>
        <h2>What {ARTICLES[user_role]} asks</h2>
        <CompletenessBar {...record} />
        {jumps.length > 0 && (
          <ul aria-label="Still to do">
            {jumps.map(([field, label]) => (
              <li key={field}>
                <Jump type="button" onClick={() => jumpTo(partId(ropa_id, field))}>
                  {label}
                </Jump>
              </li>
            ))}
          </ul>
        )}
        {completeness.gaps.length > 0 && (
          <Muted>
            {user_role
              ? 'An empty field is not answered. Where there is nothing to list, answer “None”.'
              : 'What it asks depends on our role.'}
          </Muted>
        )}
      </Stack>
    </Card>
  );
}

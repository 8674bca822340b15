import { Check, Clock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Recorded } from '#contract/sign-off';
import { formatDate } from '#src/lib/format';
import { Badge } from '#src/ui/badge';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';

const Item = styled(Stack)`
  padding: ${space(1, 1, 2)};
  & + & {
    margin-top: ${space(2)};
    padding-top: ${space(4)};
    border-top: ${hairline};
  }
`;

interface Props {
  title: string;
  isDone: boolean;
  doneLabel?: string;
  children: ReactNode;
}

export function Step({ title, isDone, doneLabel = 'Done', children }: Props): ReactElement {
  return (
    <Item as="li" $gap={2}>
      <Row $spread>
        <strong>{title}</strong>
        <Badge $tone={isDone ? 'good' : 'neutral'}>
          {isDone ? <Check /> : <Clock />} {isDone ? doneLabel : 'To do'}
        </Badge>
      </Row>
      {children}
    </Item>
  );
}

export function Byline({ of, note }: { of: Recorded<object>; note?: string }): ReactElement {
  const { recorded_by, recorded_at, doc_version_id } = of;
  return (
    <Muted>
      Recorded by {recorded_by} on {formatDate(recorded_at)}, for version {doc_version_id}. <strong>{note}</strong>
    </Muted>
  );
}

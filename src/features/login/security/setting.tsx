import { CircleCheck, CircleMinus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Badge } from '#src/ui/badge';
import { Muted, Row, Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';

const Words = styled(Stack).attrs({ $gap: 0.5 })`
  flex: 1 1 ${space(48)};
`;

/** `what` is for a table, whose headings a narrow screen hides. */
export function OnOrOff({ isOn, what }: { isOn: boolean; what?: string }): ReactElement {
  const word = isOn ? 'On' : 'Off';
  return (
    <Badge $tone={isOn ? 'good' : 'neutral'}>
      {isOn ? <CircleCheck /> : <CircleMinus />}
      {what ? `${what} ${word.toLowerCase()}` : word}
    </Badge>
  );
}

/** An item of an `ItemList`, with its buttons as children. */
export function Setting({
  name,
  detail,
  children,
}: {
  name: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <li>
      <Row $gap={3}>
        <Words>
          <Row>{name}</Row>
          <Muted>{detail}</Muted>
        </Words>
        {children}
      </Row>
    </li>
  );
}

import { Equal, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Badge } from '#src/ui/badge';
import { Muted, Stack } from '#src/ui/layout';

const OUTCOMES = {
  created: { label: 'New', tone: 'good', Icon: Plus },
  updated: { label: 'Update', tone: 'warning', Icon: Pencil },
  unchanged: { label: 'No change', tone: 'neutral', Icon: Equal },
} as const;

export const Lines = styled(Stack).attrs({ $gap: 0.5 })`
  align-items: flex-start;
  overflow-wrap: anywhere;
`;

export const Excerpt = styled(Muted)`
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  white-space: pre-line;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
`;

interface Props {
  outcome: keyof typeof OUTCOMES;
  replaces: [label: string, value: string][];
}

export function Outcome({ outcome, replaces }: Props): ReactElement {
  const { label, tone, Icon } = OUTCOMES[outcome];
  return (
    <Lines>
      <Badge $tone={tone}>
        <Icon /> {label}
      </Badge>
      {replaces.map(([field, value]) => (
        <Excerpt key={field}>{`${field} was “${value}”`}</Excerpt>
      ))}
    </Lines>
  );
}

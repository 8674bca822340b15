import { CircleCheck, CircleDashed, CircleX, Contrast } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ClauseStatus } from '#contract/findings';
import { CLAUSE_STATUSES, formatCounts, STATUS_LABELS } from '#contract/rules/finding-words';
import { Badge } from '#src/ui/badge';
import { Muted, Stack } from '#src/ui/layout';
import { space, tones, type Tone } from '#src/ui/theme';

export const STATUS_TONES: Record<ClauseStatus, Tone> = {
  met: 'good',
  partial: 'warning',
  missing: 'bad',
  not_assessed: 'neutral',
};
const ICONS = { met: CircleCheck, partial: Contrast, missing: CircleX, not_assessed: CircleDashed };

export function StatusBadge({ status }: { status: ClauseStatus }): ReactElement {
  const Icon = ICONS[status];
  return (
    <Badge $tone={STATUS_TONES[status]}>
      <Icon /> {STATUS_LABELS[status]}
    </Badge>
  );
}

const Strip = styled.div`
  display: flex;
  gap: ${space(0.5)};
  width: ${space(48)};
  max-width: 100%;
`;

const Tick = styled.span<{ $tone: Tone }>`
  flex: 1;
  height: ${space(1.5)};
  background: ${({ $tone }) => tones[$tone].solid};
  border-radius: 1px;
`;

/** The 12 checks at a glance: one tick each, and the same in words. */
export function StatusCounts({ counts }: { counts: Record<ClauseStatus, number> }): ReactElement {
  const ticks = CLAUSE_STATUSES.flatMap((status) => Array<Tone>(counts[status]).fill(STATUS_TONES[status]));
  return (
    <Stack $gap={1}>
      <Strip aria-hidden>
        {ticks.map((tone, index) => (
          <Tick key={index} $tone={tone} />
        ))}
      </Strip>
      <Muted>{formatCounts(counts)}</Muted>
    </Stack>
  );
}

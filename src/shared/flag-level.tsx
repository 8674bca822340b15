import { CircleCheck, Flag as FlagIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Flag } from '#contract/flags';
import { LEVEL_LABELS } from '#contract/rules/flags';
import { Badge } from '#src/ui/badge';
import type { Tone } from '#src/ui/theme';

export const LEVEL_TONES: Record<Flag['level'], Tone> = {
  high: 'bad',
  medium: 'warning',
  low: 'neutral',
  cleared: 'good',
};

/** "High", or with a count "2 high". */
export function LevelBadge({ level, count }: { level: Flag['level']; count?: number }): ReactElement {
  return (
    <Badge $tone={LEVEL_TONES[level]}>
      {level === 'cleared' ? <CircleCheck /> : <FlagIcon />} {count ? `${count} ${level}` : LEVEL_LABELS[level]}
    </Badge>
  );
}

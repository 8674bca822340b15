import { Circle, CircleCheck, Contrast, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SectionStatus } from '#contract/rules/flow/flow';
import { color, tones } from '#src/ui/theme';

export const STATUS_WORDS: Record<SectionStatus, string> = {
  locked: 'Locked',
  not_started: 'Not started',
  in_progress: 'In progress',
  complete: 'Complete',
};

const ICONS = { locked: Lock, not_started: Circle, in_progress: Contrast, complete: CircleCheck };

export function StatusIcon({ status }: { status: SectionStatus }): ReactElement {
  const Icon = ICONS[status];
  return <Icon color={status === 'complete' ? tones.good.solid : color.control} />;
}

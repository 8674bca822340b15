import type { ReactElement } from 'react';
import type { NotificationSummary } from '#contract/notifications';
import { CLOSED_STATES, OPEN_STATES } from '#contract/rules/notifications';
import { StateBadge } from '#src/shared/email-state';

export function ProgressBadges({ progress }: Pick<NotificationSummary, 'progress'>): ReactElement[] {
  return [...CLOSED_STATES, ...OPEN_STATES]
    .filter((state) => progress[state] > 0)
    .map((state) => <StateBadge key={state} state={state} count={progress[state]} />);
}

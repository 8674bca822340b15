import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '#src/ui/badge';
import { Spinner } from '#src/ui/progress';
import { useQuestionnaire } from './use-questionnaire';

export function SaveStatus(): ReactElement | null {
  const { state } = useQuestionnaire();
  if (!state.matches('ready') || !state.context.canEdit) return null;
  const [Icon, tone, words] = state.matches({ ready: { saves: 'saved' } })
    ? ([CircleCheck, 'good', 'All answers saved'] as const)
    : state.hasTag('stuck')
      ? ([CircleAlert, 'bad', 'Not saved'] as const)
      : ([Spinner, 'neutral', 'Saving'] as const);
  return (
    <Badge $tone={tone} aria-live="polite" aria-atomic>
      <Icon /> {words}
    </Badge>
  );
}

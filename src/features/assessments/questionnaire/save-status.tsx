import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '#src/ui/badge';
import { Spinner } from '#src/ui/progress';
import { useQuestionnaire } from './use-questionnaire';

const LOOKS = {
  saved: { Icon: CircleCheck, tone: 'good', words: 'All answers saved' },
  saving: { Icon: Spinner, tone: 'neutral', words: 'Saving' },
  stuck: { Icon: CircleAlert, tone: 'bad', words: 'Not saved' },
} as const;

export function SaveStatus(): ReactElement | null {
  const { state } = useQuestionnaire();
  if (!state.matches('ready') || !state.context.canEdit) return null;
  const unsaved = state.hasTag('stuck') ? LOOKS.stuck : LOOKS.saving;
  const { Icon, tone, words } = state.matches({ ready: { saves: 'saved' } }) ? LOOKS.saved : unsaved;
  return (
    <Badge $tone={tone} aria-live="polite" aria-atomic>
      <Icon /> {words}
    </Badge>
  );
}

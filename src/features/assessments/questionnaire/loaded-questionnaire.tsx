import type { ReactNode } from 'react';
import { LoadFailure } from '#src/ui/loaded';
import { Skeleton } from '#src/ui/progress';
import { useQuestionnaire } from './use-questionnaire';

export function LoadedQuestionnaire({ children }: { children: ReactNode }): ReactNode {
  const { state, actor } = useQuestionnaire();
  if (state.matches('ready')) return children;
  if (state.matches('loading')) return <Skeleton />;
  return <LoadFailure onRetry={() => actor.send({ type: 'retry' })}>{state.context.fault}</LoadFailure>;
}

import type { ReactNode } from 'react';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { Skeleton } from '#src/ui/progress';
import { useQuestionnaire } from './use-questionnaire';

export function LoadedQuestionnaire({ children }: { children: ReactNode }): ReactNode {
  const { state, actor } = useQuestionnaire();
  if (state.matches('ready')) return children;
  if (state.matches('loading')) return <Skeleton />;
  return (
    <Notice tone="bad">
      <p>{state.context.fault}</p>
      <Button $small onClick={() => actor.send({ type: 'retry' })}>
        Try again
      </Button>
    </Notice>
  );
}

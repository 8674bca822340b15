import { useQueryClient } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { LoadFailure } from '#src/ui/loaded';
import { Skeleton } from '#src/ui/progress';
import { createStore } from '#src/ui/store';
import { useAssessment } from '../use-assessment';
import { createDocumentActor, leave, type DocumentActor } from './document-actor';
import { DocumentContext, useDocument } from './document-context';
import { NoDocument } from './no-document';
import { Workspace } from './workspace';

function Stage(): ReactElement {
  const { actor } = useDocument();
  const stage = useSelector(actor, (state) => {
    if (state.matches('opening') || state.matches('unavailable')) return state.value;
    return state.context.version > 0 ? 'written' : 'unwritten';
  });
  if (stage === 'opening') return <Skeleton />;
  if (stage !== 'unavailable') return stage === 'written' ? <Workspace /> : <NoDocument />;
  return <LoadFailure onRetry={() => actor.send({ type: 'refresh' })}>{actor.getSnapshot().context.fault}</LoadFailure>;
}

export function DocumentPage(): ReactElement {
  const { dpia_id } = useAssessment();
  const client = useQueryClient();
  const [running] = useState(() => createStore<DocumentActor | null>(null));
  const actor = running.useValue();

  // Not `useActor`, which would stop the machine before it has saved the last words.
  useEffect(() => {
    const started = createDocumentActor(dpia_id, client).start();
    const warn = (event: BeforeUnloadEvent): void => {
      if (started.getSnapshot().context.unsaved !== null) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    running.set(started);
    return () => {
      window.removeEventListener('beforeunload', warn);
      leave(dpia_id, started);
    };
  }, [dpia_id, client, running]);

  const open = useMemo(() => actor && { dpia_id, actor }, [dpia_id, actor]);
  if (!open) return <Skeleton />;
  return (
    <DocumentContext value={open}>
      <Stage />
    </DocumentContext>
  );
}

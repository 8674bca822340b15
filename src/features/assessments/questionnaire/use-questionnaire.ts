import { useQueryClient } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { createContext, use, useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { AssessmentInfo } from '#contract/assessments';
import type { QuestionnaireActor } from '#machines/questionnaire';
import { useRead } from '#src/lib/queries';
import { questionnaireOf } from './start-questionnaire';

type QuestionnaireState = SnapshotFrom<QuestionnaireActor>;

export const QuestionnaireContext = createContext<QuestionnaireActor | null>(null);

/** Used once, by the builder, so that saving goes on under each of its tabs. */
export function useRunningQuestionnaire(assessment: AssessmentInfo): QuestionnaireActor {
  const client = useQueryClient();
  const [actor] = useState(() => questionnaireOf(assessment, client));
  const isReady = useSelector(actor, (state) => state.matches('ready'));
  const { data } = useRead('/api/dpia/get_all_answers', { dpia_id: assessment.dpia_id }, { enabled: isReady });

  useEffect(() => data && actor.send({ type: 'answers.arrived', answers: data.answers }), [actor, data]);
  useEffect(() => {
    const flush = (): void => actor.send({ type: 'flush' });
    document.addEventListener('visibilitychange', flush);
    return () => document.removeEventListener('visibilitychange', flush);
  }, [actor]);
  return actor;
}

export function useQuestionnaire(): { state: QuestionnaireState; actor: QuestionnaireActor } {
  const actor = use(QuestionnaireContext);
  if (!actor) throw new Error('The questionnaire runs only inside the builder.');
  return { actor, state: useSelector(actor, (state) => state) };
}

import type { QueryClient } from '@tanstack/react-query';
import { createActor, fromPromise } from 'xstate';
import type { AssessmentInfo } from '#contract/assessments';
import type { Input } from '#contract/calls';
import { isGranted } from '#contract/rules/permissions';
import { questionnaireMachine, type QuestionnaireActor } from '#machines/questionnaire';
import type { Loaded, SaveResult } from '#machines/questionnaire/context';
import type { Edit } from '#machines/questionnaire/edits';
import { call } from '#src/lib/api';
import { ApiError } from '#src/lib/http';
import { openOutbox, type Outbox } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { newId } from './new-id';
import { watchForTrouble } from './watch-for-trouble';

/** Sending the same again would meet the same answer. */
const REFUSALS = [400, 403, 404, 409, 413];

function placeOf(
  dpia_id: string,
  { question, objectKey }: Pick<Edit, 'question' | 'objectKey'>,
): Input<'/api/dpia/get_question'> {
  return { dpia_id, item_id: question.questionId, object_key: objectKey };
}

/** Each visit keeps its queue under a key of its own, so that two tabs do not write over each other's. */
async function load({ dpia_id, qaTemplate }: AssessmentInfo, outbox: Outbox<Edit[]>, visit: string): Promise<Loaded> {
  const [{ template }, { answers }, left] = await Promise.all([
    call('/api/dpia/get_template', { dpia_qa_template: qaTemplate }),
    call('/api/dpia/get_all_answers', { dpia_id }),
    outbox.read(),
  ]);
  const queue = Object.values(left).flat();
  if (queue.length > 0) await outbox.put(visit, queue);
  await Promise.all(Object.keys(left).map(outbox.remove));
  return { template, saved: answers, queue };
}

async function save(dpia_id: string, edit: Edit): Promise<SaveResult> {
  const { reply, base, suggestion } = edit;
  try {
    const { answer } = await call('/api/dpia/answer_question', {
      ...placeOf(dpia_id, edit),
      ...reply,
      previous_revision: base,
      suggestion,
    });
    return { outcome: 'saved', answer };
  } catch (error) {
    if (!(error instanceof ApiError) || !REFUSALS.includes(error.status ?? 0)) throw error;
    const { message, status, details } = error;
    const answers = status === 409 ? (await call('/api/dpia/get_all_answers', { dpia_id })).answers : {};
    return { outcome: details.code === 'conflict' ? 'conflict' : 'refused', message, answers };
  }
}

/** By assessment. One outlives its screen until the session ends, so that leaving never cuts off a save. */
const running = new Map<string, QuestionnaireActor>();

/** Its answers must never be sent in another user's name. They wait in the outbox for their author. */
function runUntilSignedOut(actor: QuestionnaireActor, assessment: AssessmentInfo): void {
  const stopWatching = watchForTrouble(actor, assessment);
  const userId = sessionActor().getSnapshot().context.session?.user_id;
  const stop = (): void => {
    watch.unsubscribe();
    stopWatching();
    running.delete(assessment.dpia_id);
    actor.stop();
  };
  const watch = sessionActor().subscribe({
    next: ({ context }) => context.session?.user_id !== userId && stop(),
    complete: stop,
  });
}

export function questionnaireOf(assessment: AssessmentInfo, client: QueryClient): QuestionnaireActor {
  const { dpia_id } = assessment;
  const known = running.get(dpia_id);
  if (known) return known;

  const [outbox, visit] = [openOutbox<Edit[]>(`answers/${dpia_id}`), newId()];
  const machine = questionnaireMachine.provide({
    actors: {
      load: fromPromise(() => load(assessment, outbox, visit)),
      save: fromPromise(({ input }) => save(dpia_id, input)),
      suggest: fromPromise(
        async ({ input }) => (await call('/api/dpia/get_question_ai_suggestion', placeOf(dpia_id, input))).suggestion,
      ),
    },
    actions: {
      keepQueue: ({ context: { queue } }) => void (queue.length > 0 ? outbox.put(visit, queue) : outbox.remove(visit)),
      announceSaved: ({ context }) => void (context.queue.length === 0 && client.invalidateQueries()),
    },
  });
  const { session } = sessionActor().getSnapshot().context;
  const actor = createActor(machine, { input: { canEdit: isGranted(session, 'user') }, clock: sessionActor().clock });
  running.set(dpia_id, actor);
  runUntilSignedOut(actor, assessment);
  return actor.start();
}

import type { Answer, Answers, Reply, Suggestion, Template } from '#contract/questionnaire';
import { buildFlow } from '#contract/rules/flow/build-flow';
import type { Flow, LiveQuestion, LiveSection } from '#contract/rules/flow/flow';
import { nearestPlace, type Place } from '#contract/rules/flow/place';
import { isLocked } from '#contract/rules/flow/progress';
import { addEdit, disputedEdit, mergeAnswers, rebase, shownAnswers, withoutDisputed, type Edit } from './edits';

export interface Loaded {
  template: Template;
  saved: Answers;
  /** At first, what an earlier visit left in the outbox. */
  queue: Edit[];
}

export interface QuestionnaireContext extends Omit<Loaded, 'template'> {
  template: Template | null;
  canEdit: boolean;
  /** Of the saved answers with the queue laid over them, so that the screen never waits for the server. */
  flow: Flow<Reply>;
  /** Null once nothing is left to answer. */
  place: Place | null;
  /** The `viewOf` that the screen's state was last chosen for. Null until it is opened. */
  shownView: string | null;
  /** For the open question. */
  suggestion: Suggestion | null;
  suggestionFault: string;
  /** Why the load or the last save failed. */
  fault: string;
}

/** How the server answered a save. One that it never answered is an error instead. */
export type SaveResult =
  { outcome: 'saved'; answer: Answer | null } | { outcome: 'conflict' | 'refused'; message: string; answers: Answers };

type Context = QuestionnaireContext;

export function firstContext(canEdit: boolean): Context {
  const flow = { sections: [], questions: [], variables: {}, endings: [] };
  return {
    template: null,
    saved: {},
    queue: [],
    canEdit,
    flow,
    place: null,
    shownView: null,
    suggestion: null,
    suggestionFault: '',
    fault: '',
  };
}

export function openSection({ flow, place }: Context): LiveSection<Reply> | undefined {
  return flow.sections.find(({ section }) => section.id === place?.sectionId);
}

export function openQuestion({ flow, place, canEdit, shownView }: Context): LiveQuestion<Reply> | undefined {
  if (!canEdit || shownView === null) return undefined;
  return flow.questions.find((live) => live.key === place?.key && !isLocked(live));
}

export function viewOf(context: Context): string {
  return [context.place?.sectionId, openQuestion(context)?.key, openSection(context)?.status === 'locked'].join(' ');
}

/** Makes a change, and brings the flow and the place into line with it. */
export function revise(context: Context, changes: Partial<Context>): Context {
  const next = { ...context, ...changes };
  if (!next.template) return next;
  const flow = buildFlow(next.template, shownAnswers(next.saved, next.queue));
  const place = nearestPlace(flow, next.place);
  // Only the user opens another question. One that opened by itself would take the keys meant for the last.
  const held = 'place' in changes ? undefined : context.place?.key;
  return { ...next, flow, place: place && held ? { ...place, key: held } : place };
}

export function withReply(context: Context, reply: Reply, suggestion?: Suggestion): Context {
  const live = openQuestion(context);
  if (!live) return context;
  const { key, objectKey, question, text } = live;
  const edit = {
    key,
    objectKey,
    question,
    text,
    reply,
    suggestion,
    base: context.saved[key]?.revision ?? 0,
    isSent: false,
  };
  return revise(context, { queue: addEdit(context.queue, edit) });
}

export function withResult(context: Context, result: SaveResult): Context {
  if (result.outcome !== 'saved') {
    return revise(context, { saved: mergeAnswers(context.saved, result.answers), fault: result.message });
  }
  const [sent, ...queue] = context.queue;
  if (!sent || !result.answer) return revise(context, { queue });
  // The server trims text, and a space just typed must not vanish from under the cursor.
  const saved = mergeAnswers({ [sent.key]: { ...result.answer, ...sent.reply } }, context.saved);
  return revise(context, { saved, queue: rebase(queue, sent.key, result.answer.revision) });
}

/** In a conflict, the user's answer goes first again, now in knowledge of the colleague's. */
export function keepingMine(context: Context): Context {
  const mine = disputedEdit(context.queue);
  const again = mine ? [{ ...mine, base: context.saved[mine.key]?.revision ?? 0 }] : [];
  return revise(context, { queue: [...again, ...withoutDisputed(context.queue)] });
}

/** A refused answer goes last, after whatever the user has since done to make room for it. */
export function tryingLast(context: Context): Context {
  const mine = disputedEdit(context.queue);
  return revise(context, { queue: [...withoutDisputed(context.queue), ...(mine ? [mine] : [])] });
}

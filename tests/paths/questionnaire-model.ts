import { progressOf } from '#contract/rules/flow/progress';
import { questionnaireMachine } from '#machines/questionnaire';
import { openQuestion } from '#machines/questionnaire/context';
import { anAnswer, aSuggestion } from '#mocks/assessment-factories';
import { SMALL_TEMPLATE } from '#mocks/small-template';
import type { Model } from './model';

export const screenIs = (state) => ({ ready: { screen: state } });
export const savesAre = (state) => ({ ready: { saves: state } });
const asking = (question, saves = 'saved') => ({ ready: { screen: { question }, saves } });
const [IDLE, TYPING, SAVING] = ['saved', 'typing', 'saving'].map((saves) => asking('answering', saves));

const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
const failed = (id) => ({ type: `xstate.error.actor.${id}`, error: { message: '' } });
const after = (delay, state) => ({ type: `xstate.after.${delay}.questionnaire.ready.saves.${state}` });
const answer = (value) => ({ type: 'answer', reply: { answer: value, other_text: '' } });
const open = (sectionId, key = null) => ({ type: 'open', place: { sectionId, key } });
const risks = (...ids) => answer(ids.map((id) => ({ id, label: `A ${id}`, pick: id })));

const isAnswered = (context) => Boolean(openQuestion(context)?.value);
const facing = (key) => (context) => context.place?.key === key && !isAnswered(context);
const isUntouched = ({ saved, queue, place }) => !saved.name && queue.length === 0 && place.key === 'name';
/** Saves go wrong on the first question alone. Elsewhere they would multiply the paths, and show nothing new. */
const isFirstSave = ({ queue, place }) => place?.key === 'name' && queue.length === 1;
const hasAllSix = ({ flow }) => progressOf(flow).answered === 6;

const accepted = ({ queue: [{ reply, base }] }) =>
  done('save', { outcome: 'saved', answer: anAnswer({ ...reply, revision: base + 1 }) });

export const questionnaireModel: Model = {
  machine: questionnaireMachine,
  guards: {},
  starts: { 'A user opens it': { canEdit: true }, 'A read-only user opens it': { canEdit: false } },
  detail: (context) => [
    context.place,
    context.flow.questions.map(({ key, value }) => value && key),
    context.queue.length,
  ],
  steps: [
    { says: 'it loads', in: ['loading'], event: done('load', { template: SMALL_TEMPLATE, saved: {}, queue: [] }) },
    { says: 'it shows', in: [screenIs('closed')], event: { type: 'open', place: null } },
    { says: 'it fails to load', in: ['loading'], event: failed('load') },
    { says: 'they try again', in: ['loadFailed', savesAre('refused')], event: { type: 'retry' } },

    { says: 'nothing is suggested', in: [asking('suggesting')], event: done('suggest', null) },
    {
      says: 'a name is suggested',
      in: [asking('suggesting')],
      when: isUntouched,
      event: done('suggest', aSuggestion()),
    },
    { says: 'the suggestion fails', in: [asking('suggesting')], when: isUntouched, event: failed('suggest') },
    { says: 'they ask again', in: [asking('suggestionFailed')], event: { type: 'suggest' } },

    { says: 'they type a name', in: [IDLE], when: isUntouched, event: answer('Pay') },
    { says: 'they type on', in: [TYPING, SAVING], when: isFirstSave, event: answer('Payroll') },
    { says: 'the typing pauses', in: [TYPING], when: isFirstSave, event: after('typingPause', 'typing') },
    { says: 'they choose yes', in: [IDLE], when: facing('health'), event: answer('yes') },
    { says: 'they give the reason', in: [IDLE], when: facing('why'), event: answer('Sick pay') },
    { says: 'they pick two risks', in: [IDLE], when: facing('risks'), event: risks('leak', 'loss') },
    {
      says: 'they rate the leak high',
      in: [IDLE],
      when: facing('rating:leak'),
      event: answer({ likelihood: 3, severity: 3 }),
    },
    {
      says: 'they rate the loss low',
      in: [IDLE],
      when: facing('rating:loss'),
      event: answer({ likelihood: 1, severity: 1 }),
    },
    { says: 'they continue', in: [TYPING], event: { type: 'continue' } },

    { says: 'the save succeeds', in: [savesAre('saving')], event: accepted },
    { says: 'the save gets no answer', in: [SAVING], when: isFirstSave, event: failed('save') },
    { says: '5 seconds pass', in: [savesAre('saveFailed')], event: after('retryPause', 'saveFailed') },
    { says: 'they try now', in: [savesAre('saveFailed')], event: { type: 'retry' } },
    {
      says: 'a colleague has answered first',
      in: [SAVING],
      when: (context) => isFirstSave(context) && !context.saved.name,
      event: done('save', { outcome: 'conflict', answers: { name: anAnswer({ answer: 'Wages' }) } }),
    },
    { says: 'they keep their own', in: [savesAre('conflict')], event: { type: 'keepMine' } },
    { says: 'they take the colleague’s', in: [savesAre('conflict')], event: { type: 'discardMine' } },
    {
      says: 'the save is refused',
      in: [SAVING],
      when: isFirstSave,
      event: done('save', { outcome: 'refused', answers: {} }),
    },
    { says: 'they discard their answer', in: [savesAre('refused')], event: { type: 'discardMine' } },

    { says: 'they open the locked section', in: [IDLE], when: isUntouched, event: open('harms') },
    { says: 'they follow its link', in: [screenIs('locked')], event: open('basics', 'name') },
    {
      says: 'a colleague clears the name',
      in: [IDLE],
      when: facing('risks'),
      event: { type: 'answers.arrived', answers: { name: anAnswer({ answer: null, revision: 9 }) } },
    },

    {
      says: 'they look over the basics',
      in: [{ ready: { screen: 'complete', saves: 'saved' } }],
      when: hasAllSix,
      event: open('basics'),
    },
    {
      says: 'they reopen the health question',
      in: [screenIs('reviewing')],
      when: hasAllSix,
      event: open('basics', 'health'),
    },
    {
      says: 'they change to no',
      in: [IDLE],
      when: (context) => hasAllSix(context) && context.place.key === 'health',
      event: answer('no'),
    },
    { says: 'they reopen the risks', in: [screenIs('reviewing')], when: hasAllSix, event: open('harms', 'risks') },
    {
      says: 'they remove the leak',
      in: [IDLE],
      when: (context) => hasAllSix(context) && context.place.key === 'risks',
      event: risks('loss'),
    },
  ],
};

import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect } from 'vitest';
import { answerKey } from '#contract/rules/flow/keys';
import { permissionFlags } from '#contract/rules/permissions';
import { anAnswer, anAssessment, aSuggestion } from '#mocks/assessment-factories';
import { aSession } from '#mocks/factories';
import { mock, noAnswer, refusal } from '#mocks/handlers';
import { SMALL_TEMPLATE } from '#mocks/small-template';
import { api, openApp } from '../support/app';
import { gate } from './gate';

const click = async (found) => fireEvent.click(await found);
const press = (name) => click(screen.findByText(name, { selector: 'button, button *, a, a *' }));
const tick = (label) => click(screen.findByLabelText(label));
const sees = async (text) => expect(await screen.findAllByText(text)).not.toEqual([]);
const pick = (id) => ({ id, label: `A ${id}`, pick: id });

let visitors = 0;

/** Opens the questionnaire. `meant` is what the user has said and `stored` what the server has, whatever the machine believes. */
export function driveQuestionnaire({ canEdit }) {
  const [load, save, suggest] = [gate(), gate(), gate()];
  const [meant, stored] = [{}, {}];
  let sent;

  api.use(
    mock('/api/dpia/get_info', () => anAssessment()),
    mock('/api/dpia/get_template', load.hold),
    mock('/api/dpia/get_all_answers', () => ({ answers: stored })),
    mock('/api/dpia/get_question_ai_suggestion', suggest.hold),
    mock('/api/dpia/answer_question', (input) => {
      sent = input;
      return save.hold();
    }),
  );
  // Each path has a user of its own, and so an empty outbox.
  const session = aSession({
    user_id: `user-${++visitors}`,
    user_permissions: permissionFlags(canEdit ? 'user' : 'read_only'),
  });
  const clock = openApp('/assessment/builder/assessment-1/questionnaire', session);

  function accept() {
    const key = answerKey(sent.item_id, sent.object_key);
    expect(sent.previous_revision).toBe(stored[key]?.revision ?? 0);
    stored[key] = anAnswer({ answer: sent.answer, revision: sent.previous_revision + 1 });
    return { status: 'success', answer: stored[key], next: null, next_place: null };
  }

  const type = (key, value) => () =>
    fireEvent.change(screen.getByRole('textbox'), { target: { value: (meant[key] = value) } });
  const choose = (key, value, label) => () => {
    meant[key] = value;
    return tick(label);
  };

  const steps = {
    'it loads': () => load.settle(() => ({ template: SMALL_TEMPLATE, template_flow: [], ai_resources: [] })),
    'it shows': () => screen.findByRole('navigation', { name: 'Sections' }),
    'it fails to load': () => load.settle(noAnswer),
    'they try again': () => press('Try again'),

    'nothing is suggested': () => suggest.settle(() => ({ suggestion: null })),
    async 'a name is suggested'() {
      await suggest.settle(() => ({ suggestion: aSuggestion() }));
      await sees(/We call it Salaries/);
      expect(screen.getByRole('textbox').value).toBe('');
    },
    'the suggestion fails': () => suggest.settle(() => refusal(500, 'Something went wrong.')),
    'they ask again': () => press('Ask again'),

    'they type a name': type('name', 'Pay'),
    'they type on': () => type('name', meant.name === 'Pay' ? 'Payroll' : 'Payroll run')(),
    'the typing pauses': () => act(async () => clock.increment(800)),
    async 'they choose yes'() {
      expect(screen.queryByText(/Why does it need/)).toBeNull();
      await choose('health', 'yes', /^Yes/)();
      await sees(/Why does it need/);
    },
    'they give the reason': type('why', 'Sick pay'),
    async 'they pick two risks'() {
      await sees(`What could go wrong with ${meant.name}?`);
      await tick('A leak');
      await choose('risks', [pick('leak'), pick('loss')], 'A loss')();
    },
    async 'they rate the leak high'() {
      await choose('rating:leak', { likelihood: 3, severity: 3 }, 'High (9): probable and severe')();
      await sees(/Article 36/);
    },
    'they rate the loss low': choose('rating:loss', { likelihood: 1, severity: 1 }, 'Low (1): remote and minimal'),
    'they continue': () => press('Continue'),

    'the save succeeds': () => save.settle(accept),
    'the save gets no answer': () => save.settle(noAnswer),
    '5 seconds pass': () => act(async () => clock.increment(5000)),
    'they try now': () => press('Try now'),
    async 'a colleague has answered first'() {
      stored.name = anAnswer({ answer: 'Wages' });
      await save.settle(() => refusal(409, 'Test Colleague has just changed this answer.', 'conflict', 'answer'));
      expect(within(await screen.findByLabelText('Your answer')).getByText(meant.name)).toBeTruthy();
      expect(within(screen.getByLabelText('Test Colleague’s answer')).getByText('Wages')).toBeTruthy();
    },
    'they keep their own': () => press('Keep mine'),
    'they take the colleague’s': () => ((meant.name = 'Wages'), press('Use theirs')),
    'the save is refused': () => save.settle(() => refusal(409, 'This question is locked.', 'locked')),
    'they discard their answer': () => ((meant.name = stored.name?.answer), press('Discard my answer')),

    'they open the locked section': () => press('Harms'),
    'they follow its link': () => press('What is it called?'),
    'a colleague clears the name'() {
      [meant.name, stored.name] = [null, anAnswer({ revision: 9 })];
      // As when the user comes back to the window.
      window.dispatchEvent(new Event('visibilitychange'));
    },

    'they look over the basics': () => press('Basics'),
    'they reopen the health question': () => press(/Does it use health data/),
    async 'they change to no'() {
      await choose('health', 'no', /^No/)();
      await waitFor(() => expect(screen.queryByText('Sick pay')).toBeNull());
    },
    async 'they reopen the risks'() {
      await press('Harms');
      await press(/What could go wrong/);
    },
    async 'they remove the leak'() {
      await choose('risks', [pick('loss')], 'Remove A leak')();
      expect(screen.queryByText(/^High/)).toBeNull();
      await sees('Low (1): remote and minimal');
    },
  };
  return { steps, meant, stored };
}

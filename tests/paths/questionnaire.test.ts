import 'fake-indexeddb/auto';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openQuestion } from '#machines/questionnaire/context';
import { unsentWork } from '#src/lib/outbox';
import { pathsOf } from './model';
import { driveQuestionnaire } from './questionnaire-driver';
import { questionnaireModel, savesAre, screenIs } from './questionnaire-model';

const QUESTIONS = {
  name: 'What is it called?',
  health: 'Does it use health data?',
  why: 'Why does it need health data?',
  risks: expect.stringMatching(/^What could go wrong with Pay/),
  'rating:leak': 'How bad is “A leak”?',
  'rating:loss': 'How bad is “A loss”?',
};

const SHOWN_IN = {
  'Failed to get question': ['loadFailed'],
  'This section is locked': [screenIs('locked')],
  'Every question is answered': [screenIs('complete')],
  'Failed to get AI suggestion': [screenIs({ question: 'suggestionFailed' })],
  Saving: ['typing', 'saving'].map(savesAre),
  'Not saved': ['saveFailed', 'conflict', 'refused'].map(savesAre),
  'Failed to submit answer': ['saveFailed', 'refused'].map(savesAre),
  'Keep mine': [savesAre('conflict')],
};

const given = (answers) => Object.fromEntries(answers.filter(([, answer]) => answer));

/** Paths share the machine's faults, so what is saved is judged by what the user typed and the server received. */
async function expectScreen(state, { meant, stored }) {
  const { place, canEdit } = state.context;
  for (const [text, states] of Object.entries(SHOWN_IN)) {
    expect(screen.queryByText(new RegExp(`^${text}(\\. |$)`)) !== null, text).toBe(
      states.some((each) => state.matches(each)),
    );
  }
  expect(window.location.pathname.split('/')[5]).toBe(place?.sectionId);
  expect(document.querySelector('form h3')?.textContent).toEqual(QUESTIONS[openQuestion(state.context)?.key]);
  const nameField = screen.queryByLabelText(QUESTIONS.name);
  expect(nameField?.value).toBe(nameField ? (meant.name ?? '') : undefined);

  const saysSaved = screen.queryByText('All answers saved') !== null;
  expect(saysSaved).toBe(canEdit && state.matches(savesAre('saved')));
  const onServer = given(Object.entries(stored).map(([key, { answer }]) => [key, answer]));
  expect(saysSaved && onServer).toEqual(saysSaved && given(Object.entries(meant)));
  expect((await unsentWork()).count > 0, 'waits in the outbox').toBe(canEdit && state.matches('ready') && !saysSaved);
}

/** A path that ends with a save on its way is played out, to see what arrives. */
async function playOut(state, { steps, meant, stored }) {
  if (state.matches(savesAre('typing'))) await steps['the typing pauses']();
  else if (!state.matches(savesAre('saving'))) return;
  await steps['the save succeeds']();
  await screen.findByText('All answers saved');
  expect(stored.name.answer).toBe(meant.name);
}

test.each(pathsOf(questionnaireModel).map((path) => [path.title, path]))('%s', async (_title, { input, steps }) => {
  const driver = driveQuestionnaire(input);
  for (const [index, { event, state }] of steps.entries()) {
    if (index > 0) await driver.steps[event.says]();
    // The page opens a question as soon as it has loaded, so this state is never seen.
    if (!state.matches(screenIs('closed'))) await waitFor(() => expectScreen(state, driver));
  }
  await playOut(steps.at(-1).state, driver);
  expect.hasAssertions();
});

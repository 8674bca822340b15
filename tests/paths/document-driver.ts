import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { anAssessment } from '#mocks/assessment-factories';
import { aSession } from '#mocks/factories';
import { mock, noAnswer, refusal } from '#mocks/handlers';
import { SMALL_TEMPLATE } from '#mocks/small-template';
// Compiling the editor takes seconds, which must not count against the first path's waits.
import '#src/features/assessments/builder-layout';
import '#src/features/assessments/document/document-page';
import { api, openApp } from '../support/app';
import { standInServer } from './document-server';

const NO_ANSWER = /The server did not answer/;

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const sees = async (text) => expect(await screen.findByText(text)).toBeTruthy();
export const editor = () => screen.getByLabelText('Document', { selector: '[role=textbox]' });

/** Opens the tab, and gives a function for each step of the model: what to do, and what the user then sees. */
export function driveDocument() {
  const dpia_id = randomUUID();
  const server = standInServer();
  const typed = [];
  api.use(
    mock('/api/dpia/get_info', () => anAssessment({ dpia_id })),
    mock('/api/dpia/get_template', () => ({ template: SMALL_TEMPLATE, template_flow: [], ai_resources: [] })),
    mock('/api/dpia/get_all_answers', () => ({ answers: {} })),
  );
  const clock = openApp(`/assessment/builder/${dpia_id}/doc`, aSession());

  const finds = (state) => {
    server.state = state;
    return server.answer('get');
  };
  const colleagueSaves = () => server.texts.push(`<p>A colleague’s words, version ${server.texts.length + 1}</p>`);
  const showsCurrentText = () => waitFor(() => expect(`<p>${editor().textContent}</p>`).toBe(server.texts.at(-1)));

  async function getsNoAnswer(name) {
    await server.answer(name, noAnswer);
    await sees(NO_ANSWER);
  }

  /** The call must come when the time is up, and not a millisecond sooner. */
  async function callComesAfter(ms, name) {
    await act(async () => clock.increment(ms - 1));
    await sleep(30);
    expect(server.isAsked(name)).toBe(false);
    await act(async () => clock.increment(1));
    await waitFor(() => expect(server.isAsked(name)).toBe(true));
  }

  async function type() {
    const word = `word${typed.length + 1}x`;
    typed.push(word);
    fireEvent.paste(editor(), {
      clipboardData: { types: ['text/plain'], getData: (kind) => (kind === 'text/plain' ? word : '') },
    });
    await waitFor(() => expect(editor().textContent).toContain(word));
  }

  async function endsCreation(state) {
    const reads = server.backupReads;
    await finds(state);
    await waitFor(() => expect(server.backupReads).toBeGreaterThan(reads));
  }

  const steps = {
    'there is no document': () => finds({}),
    'one is being written': () => finds({ creating_dpia_doc: true }),
    async 'there is a document'() {
      server.texts.push('<p>The report</p>');
      await finds({});
      await showsCurrentText();
    },
    'it cannot be loaded': () => getsNoAnswer('get'),
    'they try again': () => press('Try again'),

    'they ask for it to be written': () => press(/Create the document|Try again|Regenerate/),
    async 'the first section is incomplete'() {
      await finds({ is_first_section_complete: false });
      await sees('Please complete the first section of the assessment questionnaire');
      expect(server.isAsked('create')).toBe(false);
    },
    async 'three questions are unanswered'() {
      await finds({ unanswered_questions: 3 });
      await sees(/3 questions are unanswered/);
      expect(server.isAsked('create')).toBe(false);
    },
    'every question is answered': () => finds({}),
    'the check gets no answer': () => getsNoAnswer('get'),
    'they go ahead': () => press('Create it anyway'),
    'they think better of it': () => press('Cancel'),
    'the request is accepted': () => server.answer('create'),
    'the request gets no answer': () => getsNoAnswer('create'),

    'it is still being written': () => finds({ creating_dpia_doc: true }),
    async 'it is ready'() {
      server.texts.push('<p>The new report</p>');
      await endsCreation({});
      await showsCurrentText();
    },
    async 'writing it has failed'() {
      await endsCreation({ failure: 'Writing it stopped.' });
      await sees(/Writing it stopped/);
    },
    'the poll gets no answer': () => getsNoAnswer('get'),
    'the next poll is due': () => callComesAfter(1000, 'get'),

    'they type': type,
    'they type on': type,
    'they type while it saves': type,
    'they type while the newer version loads': type,
    'they pause for a second': () => callComesAfter(1000, 'edit'),
    'they press Ctrl+S': () => fireEvent.keyDown(editor(), { key: 's', ctrlKey: true }),
    'the save is accepted': () => server.answer('edit'),
    async 'the save arrives but its reply is lost'() {
      await server.answer('edit', (usual) => usual() && noAnswer());
      await sees(NO_ANSWER);
    },
    async 'the save is refused'() {
      await server.answer('edit', () => refusal(400, 'The document is too long to save.'));
      await sees(/too long to save/);
    },
    'five seconds pass': () => callComesAfter(5000, 'edit'),

    'a colleague has saved first'() {
      colleagueSaves();
      return server.answer('edit');
    },
    'their version arrives': () => finds({}),
    'their version does not arrive': () => getsNoAnswer('get'),

    '15 seconds pass': () => callComesAfter(15_000, 'get'),
    async 'they restore a backup'() {
      await press('Versions');
      await press(/Version 98/);
      await press('Restore this version');
      await sees(/Version 98 restored/);
    },
    'nothing has changed': () => finds({}),
    async 'a colleague’s version is found'() {
      colleagueSaves();
      await finds({});
      await showsCurrentText();
      await sees('A newer version, saved by Test Colleague, has been loaded.');
    },
    'a colleague is regenerating it': () => finds({ creating_dpia_doc: true }),
    'the look gets no answer': () => server.answer('get', noAnswer),
    async 'they dismiss the news'() {
      await press('Dismiss');
      expect(screen.queryByText(/A newer version/)).toBeNull();
    },
  };
  return { steps, server, typed, callComesAfter };
}

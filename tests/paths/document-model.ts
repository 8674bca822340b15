import { documentMachine } from '#machines/assessment-document';
import { aDocument } from '#mocks/document-factories';
import type { Model } from './model';

const created = (state) => ({ created: state });
const [IDLE, WATCHING] = [created({ saved: 'idle' }), created({ saved: 'checking' })];
const [EDITING, SAVING, NOT_SAVED, NEWER] = ['editing', 'saving', 'saveFailed', 'newerFound'].map(created);
const [CHECKING, CONFIRMING, SENDING] = ['checking', 'confirming', 'sending'].map((state) => ({ requesting: state }));
const POLLING = { creating: 'checking' };

const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
const failed = (id, status = null) => ({ type: `xstate.error.actor.${id}`, error: { status, message: '' } });
const after = (delay, state) => ({ type: `xstate.after.${delay}.document.${state}` });
const opened = (changes) => done('open', { document: aDocument(changes), isKept: false });
const found = (id, changes) => done(id, aDocument(changes));
const edit = (html) => ({ type: 'edit', html });

export const documentModel: Model = {
  machine: documentMachine,
  guards: {},
  starts: { 'A user opens the document tab': undefined },
  steps: [
    { says: 'there is no document', in: ['opening'], event: opened({}) },
    { says: 'one is being written', in: ['opening'], event: opened({ creating_dpia_doc: true }) },
    { says: 'there is a document', in: ['opening'], event: opened({ doc_version_id: 1 }) },
    { says: 'it cannot be loaded', in: ['opening'], event: failed('open') },
    { says: 'they try again', in: ['unavailable'], event: { type: 'refresh' } },

    { says: 'they ask for it to be written', in: ['none', 'failed', IDLE], event: { type: 'create' } },
    {
      says: 'the first section is incomplete',
      in: [CHECKING],
      event: found('check', { is_first_section_complete: false }),
    },
    { says: 'three questions are unanswered', in: [CHECKING], event: found('check', { unanswered_questions: 3 }) },
    { says: 'every question is answered', in: [CHECKING], event: found('check', {}) },
    { says: 'the check gets no answer', in: [CHECKING], event: failed('check') },
    { says: 'they go ahead', in: [CONFIRMING], event: { type: 'confirm' } },
    { says: 'they think better of it', in: [CONFIRMING], event: { type: 'cancel' } },
    { says: 'the request is accepted', in: [SENDING], event: done('create', {}) },
    { says: 'the request gets no answer', in: [SENDING], event: failed('create') },

    { says: 'it is still being written', in: [POLLING], event: found('poll', { creating_dpia_doc: true }) },
    { says: 'it is ready', in: [POLLING], event: found('poll', { doc_version_id: 1 }) },
    { says: 'writing it has failed', in: [POLLING], event: found('poll', { failure: 'It failed.' }) },
    { says: 'the poll gets no answer', in: [POLLING], event: failed('poll') },
    { says: 'the next poll is due', in: [{ creating: 'waiting' }], event: after('creationPoll', 'creating.waiting') },

    { says: 'they type', in: [IDLE, WATCHING, NOT_SAVED], event: edit('first') },
    { says: 'they type on', in: [EDITING], event: edit('second') },
    { says: 'they type while it saves', in: [SAVING], event: edit('third') },
    { says: 'they type while the newer version loads', in: [NEWER], event: edit('fourth') },
    { says: 'they pause for a second', in: [EDITING], event: after('pause', 'created.editing') },
    { says: 'they press Ctrl+S', in: [EDITING, NOT_SAVED], event: { type: 'save' } },
    { says: 'the save is accepted', in: [SAVING], event: done('save', 2) },
    { says: 'the save arrives but its reply is lost', in: [SAVING], event: failed('save') },
    { says: 'the save is refused', in: [SAVING], event: failed('save', 400) },
    { says: 'five seconds pass', in: [NOT_SAVED], event: after('retry', 'created.saveFailed') },

    { says: 'a colleague has saved first', in: [SAVING], event: failed('save', 409) },
    { says: 'their version arrives', in: [NEWER], event: found('catchUp', { doc_version_id: 3 }) },
    { says: 'their version does not arrive', in: [NEWER], event: failed('catchUp') },

    { says: '15 seconds pass', in: [IDLE], event: after('poll', 'created.saved.idle') },
    { says: 'they restore a backup', in: [IDLE], event: { type: 'refresh' } },
    { says: 'nothing has changed', in: [WATCHING], event: found('watch', { doc_version_id: 1 }) },
    { says: 'a colleague’s version is found', in: [WATCHING], event: found('watch', { doc_version_id: 4 }) },
    { says: 'a colleague is regenerating it', in: [WATCHING], event: found('watch', { creating_dpia_doc: true }) },
    { says: 'the look gets no answer', in: [WATCHING], event: failed('watch') },
    { says: 'they dismiss the news', in: [IDLE], when: ({ news }) => news !== null, event: { type: 'dismiss' } },
  ],
};

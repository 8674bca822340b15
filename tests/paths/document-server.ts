import { waitFor } from '@testing-library/react';
import { expect } from 'vitest';
import { aDocument, NO_SIGN_OFF } from '#mocks/document-factories';
import { PAST } from '#mocks/factories';
import { mock, refusal } from '#mocks/handlers';
import { api } from '../support/app';

/** Stands in for the document's calls, by the server's rules. Each waits until a step lets it through. */
export function standInServer() {
  const held = { get: [], create: [], edit: [] };
  const server = { state: {}, texts: [], conflicts: [], backupReads: 0, isOpen: false };

  function edit({ doc_version_id, update_data: { dpia_doc_text } }) {
    const isRepeat = dpia_doc_text === server.texts.at(-1);
    if (!isRepeat && doc_version_id !== server.texts.length) {
      server.conflicts.push(dpia_doc_text);
      return refusal(409, 'A newer version has been saved meanwhile.');
    }
    if (!isRepeat) server.texts.push(dpia_doc_text);
    return { status: 'updated', doc_version_id: server.texts.length };
  }

  const answers = {
    get: () =>
      aDocument({
        doc_version_id: server.texts.length || null,
        dpia_doc_text: server.texts.at(-1) ?? '',
        ...server.state,
      }),
    create: () => ({ status: 'success' }),
    edit,
  };
  const hold = (name) => (input) =>
    server.isOpen ? answers[name](input) : new Promise((reply) => held[name].push({ input, reply }));
  const backup = (doc_version_id, is_current) => ({
    doc_version_id,
    is_current,
    edited_version_id: null,
    backup_type: 'manual',
    author: 'user-2',
    author_name: 'Test Colleague',
    created: PAST,
  });

  api.use(
    mock('/api/dpia/doc_get', hold('get')),
    mock('/api/dpia/doc_create', hold('create')),
    mock('/api/dpia/doc_edit', hold('edit')),
    mock('/api/dpia/doc_get_sign_off', () => NO_SIGN_OFF),
    mock('/api/dpia/doc_get_backup', () => ({ dpia_doc_text: '<p>An old text</p>' })),
    mock('/api/dpia/doc_restore', () => ({ status: 'updated', doc_version_id: server.texts.length })),
    mock('/api/dpia/doc_get_backups', () => {
      server.backupReads += 1;
      return { backup_dpia_docs: [backup(99, true), backup(98, false)] };
    }),
  );

  return Object.assign(server, {
    isAsked: (name) => held[name].length > 0,
    /** `instead` is given the means to answer as usual, and gives what the browser gets. */
    async answer(name, instead = (usual) => usual()) {
      await waitFor(() => expect(held[name]).not.toEqual([]));
      for (const { input, reply } of held[name].splice(0)) reply(instead(() => answers[name](input)));
    },
    /** From now on, every call is answered at once. */
    open() {
      server.isOpen = true;
      for (const [name, calls] of Object.entries(held))
        for (const { input, reply } of calls.splice(0)) reply(answers[name](input));
    },
  });
}

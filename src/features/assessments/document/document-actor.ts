import type { QueryClient } from '@tanstack/react-query';
import { createActor, fromPromise, waitFor, type Actor } from 'xstate';
import type { AssessmentDocument } from '#contract/assessment-documents';
import { documentMachine, type Draft } from '#machines/assessment-document';
import { call } from '#src/lib/api';
import { ApiError } from '#src/lib/http';
import { openOutbox, type Outbox } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { confirmCreation } from './confirm-creation';

export type DocumentActor = Actor<typeof documentMachine>;

/** By assessment: the last visit's saving, which goes on after its page has gone. */
const leaving = new Map<string, Promise<unknown>>();

const signedInUser = (): string | undefined => sessionActor().getSnapshot().context.session?.user_id;

async function save(dpia_id: string, { html, version }: Draft): Promise<number> {
  const edit = { dpia_id, doc_version_id: version, update_data: { dpia_doc_text: html } };
  return (await call('/api/dpia/doc_edit', { ...edit, save_type: 'autosave' })).doc_version_id;
}

/** Says whether any of them came too late, and so became a backup. One that is refused outright stays in the outbox. */
async function sendLeftovers(dpia_id: string, outbox: Outbox<Draft>): Promise<boolean> {
  let isKept = false;
  for (const [key, draft] of Object.entries(await outbox.read())) {
    try {
      await save(dpia_id, draft);
    } catch (error) {
      if (!(error instanceof ApiError) || (error.status ?? 500) >= 500) throw error;
      if (error.status !== 409) continue;
      isKept = true;
    }
    await outbox.remove(key);
  }
  return isKept;
}

/** Gives an actor that has yet to be started. */
export function createDocumentActor(dpia_id: string, client: QueryClient): DocumentActor {
  const outbox = openOutbox<Draft>(`document/${dpia_id}`);
  const user = signedInUser();
  // Each visit has a place of its own, so that two tabs cannot overwrite each other's unsaved text.
  const visit = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const refreshSignOff = (): void => void client.invalidateQueries({ queryKey: ['/api/dpia/doc_get_sign_off'] });

  async function load(): Promise<AssessmentDocument> {
    const document = await call('/api/dpia/doc_get', { dpia_id });
    client.setQueryData(['/api/dpia/doc_get', { dpia_id }], document);
    refreshSignOff();
    // A colleague's approval or review shows in these too.
    for (const path of ['/api/dpia/get_info', '/api/dpia/get_list_of_dpias'])
      void client.invalidateQueries({ queryKey: [path] });
    return document;
  }

  const machine = documentMachine.provide({
    actors: {
      open: fromPromise(async () => {
        await leaving.get(dpia_id);
        const isKept = await sendLeftovers(dpia_id, outbox);
        return { isKept, document: await load() };
      }),
      load: fromPromise(load),
      create: fromPromise<unknown>(() => call('/api/dpia/doc_create', { dpia_id })),
      save: fromPromise(async ({ input }) => {
        // Leaving saves, and a colleague's login in another tab is one way to leave.
        if (signedInUser() !== user) throw new ApiError('No user is connected', 401);
        const version = await save(dpia_id, input);
        void client.invalidateQueries({ refetchType: 'none' });
        refreshSignOff();
        return version;
      }),
    },
    actions: {
      hold: ({ context: { unsaved, version } }) =>
        void (unsaved === null ? outbox.remove(visit) : outbox.put(visit, { html: unsaved, version })),
      askToConfirm: ({ context, self }) =>
        confirmCreation(context.document, (confirmed) => self.send({ type: confirmed ? 'confirm' : 'cancel' })),
      fetchBackups() {
        void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== '/api/dpia/doc_get' });
        const input = { dpia_id, without_text: true };
        void client.prefetchQuery({
          queryKey: ['/api/dpia/doc_get_backups', input],
          queryFn: () => call('/api/dpia/doc_get_backups', input),
        });
      },
    },
  });
  return createActor(machine, { clock: sessionActor().clock });
}

/** Saves at once whatever is unsaved, and says whether the editor's text is now the server's. */
export async function flush(actor: DocumentActor): Promise<boolean> {
  const { loaded } = actor.getSnapshot().context;
  while (actor.getSnapshot().context.unsaved !== null) {
    actor.send({ type: 'save' });
    const ended = await waitFor(actor, (state) => !state.hasTag('busy'));
    if (ended.matches({ created: 'saveFailed' })) return false;
  }
  return actor.getSnapshot().context.loaded === loaded;
}

/** What cannot be saved now waits in the outbox for the next visit. */
export function leave(dpia_id: string, actor: DocumentActor): void {
  const saving = flush(actor).finally(() => actor.stop());
  leaving.set(dpia_id, Promise.all([leaving.get(dpia_id), saving]));
}

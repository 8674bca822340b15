import type { contactCalls } from '#contract/contacts';
import { getEntity } from '#server/features/entities/store';
import { followingParty } from '#server/features/entity-ropa/follow-party';
import { listNotes } from '#server/features/notes/store';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { assertNoneChanged } from '#server/platform/errors';
import type { Context, Handlers } from '#server/platform/http/handlers';
import { changeList } from './change-list';
import { eraseDeletedContacts } from './erase-contacts';
import { addContact, deleteContact, updateContact } from './save-contact';
import { countUnerased, getContact, listContactLists, listContacts } from './store';

function changeContacts<Result>(
  { db, actor }: Pick<Context, 'db' | 'actor'>,
  entityId: string,
  change: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return write(db, actor.accountId, (tx) => followingParty(tx, actor, entityId, () => change(tx)));
}

export const contactRoutes: Handlers<typeof contactCalls> = {
  async '/api/entity/contacts/get'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    return { contacts: await listContacts(db, actor.accountId, entity.id) };
  },

  async '/api/entity/contacts/get_all_info'({ db, actor: { accountId } }, { entity_id }) {
    const entity = await getEntity(db, accountId, entity_id);
    const notes = await listNotes(db, accountId, entity.id);
    return {
      contacts: await listContacts(db, accountId, entity.id),
      contact_lists: await listContactLists(db, accountId, entity.id),
      notes,
      number_of_notes: notes.length,
      deleted_contacts: await countUnerased(db, accountId, entity.id),
    };
  },

  async '/api/entity/contacts/new'({ db, actor }, { entity_id, lists, ...fields }) {
    const contact_id = await changeContacts({ db, actor }, entity_id, async (tx) =>
      addContact(tx, actor, (await getEntity(tx, actor.accountId, entity_id)).id, fields, lists),
    );
    return { status: 'success', contact_id };
  },

  async '/api/entity/contacts/edit'({ db, actor }, { entity_id, contact_id, previous_data, ...changes }) {
    await changeContacts({ db, actor }, entity_id, async (tx) => {
      const contact = await getContact(tx, actor.accountId, { entity_id, contact_id });
      assertNoneChanged(changes, previous_data, contact);
      await updateContact(tx, actor, contact, changes);
    });
    return { status: 'updated' };
  },

  async '/api/entity/contacts/delete'({ db, actor }, ids) {
    await changeContacts({ db, actor }, ids.entity_id, async (tx) =>
      deleteContact(tx, actor, await getContact(tx, actor.accountId, ids)),
    );
    return { status: 'deleted' };
  },

  async '/api/entity/contacts/erase_deleted'({ db, actor }, { entity_id }) {
    await write(db, actor.accountId, async (tx) =>
      eraseDeletedContacts(tx, actor, (await getEntity(tx, actor.accountId, entity_id)).id),
    );
    return { status: 'deleted' };
  },

  async '/api/entity/contacts/list_functions'({ db, actor }, request) {
    await changeContacts({ db, actor }, request.entity_id, async (tx) => {
      await getEntity(tx, actor.accountId, request.entity_id);
      await changeList(tx, actor, request);
    });
    return { status: 'updated' };
  },
};

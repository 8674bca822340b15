import type { SelectQueryBuilder } from 'kysely';
import type { ContactListId } from '#contract/rules/contact-lists';
import { groupBy } from '#contract/rules/group-by';
import type { NotificationType } from '#contract/rules/notification-types';
import type { Db, Tables } from '#server/platform/database/schema';

const STAND_IN: ContactListId = 'entity_main';

export interface ListMember {
  list_id: ContactListId;
  contact_id: string;
  name: string;
  email: string;
  phone: string;
  /** The list's, where somebody has chosen one. */
  notification_type: NotificationType | null;
}

interface Directory {
  /** The default contact first. */
  membersOf: (entityId: string, listId: ContactListId) => ListMember[];
  /** Those on the list and, if none of them has an email address, the point of contact too. */
  addresseesOf: (entityId: string, listId: ContactListId) => ListMember[];
}

/** Of all the account's entities, unless a query for some of their ids is given. */
export async function readDirectory(
  db: Db,
  accountId: string,
  entities?: SelectQueryBuilder<Tables, 'entities', { id: string }>,
): Promise<Directory> {
  const all = db
    .selectFrom('contact_list_members as member')
    .innerJoin('contacts', 'contacts.id', 'member.contact_id')
    .leftJoin('contact_lists as list', (join) =>
      join
        .onRef('list.account_id', '=', 'member.account_id')
        .onRef('list.entity_id', '=', 'member.entity_id')
        .onRef('list.list_id', '=', 'member.list_id'),
    )
    .select(['member.entity_id', 'member.list_id', 'contact_id', 'name', 'email', 'phone', 'notification_type'])
    .where('member.account_id', '=', accountId)
    .orderBy('is_default', 'desc')
    .orderBy('contacts.created_at');
  const rows = await (entities ? all.where('member.entity_id', 'in', entities) : all).execute();
  const byList = groupBy(rows, ({ entity_id, list_id }) => `${entity_id} ${list_id}`);
  const membersOf: Directory['membersOf'] = (entityId, listId) => byList(`${entityId} ${listId}`);

  return {
    membersOf,
    addresseesOf(entityId, listId) {
      const named = membersOf(entityId, listId);
      if (named.some(({ email }) => email)) return named;
      const isNamed = (one: ListMember): boolean => named.some(({ contact_id }) => contact_id === one.contact_id);
      return [...named, ...membersOf(entityId, STAND_IN).filter((one) => !isNamed(one))];
    },
  };
}

/** The ids of the entities one of whose addressees has an email address, for the database to count. */
export function selectReachable(
  db: Db,
  accountId: string,
  listId: ContactListId,
): SelectQueryBuilder<Tables, 'contact_list_members' | 'contacts', { entity_id: string }> {
  return db
    .selectFrom('contact_list_members')
    .innerJoin('contacts', 'contacts.id', 'contact_list_members.contact_id')
    .select('contact_list_members.entity_id')
    .where('contact_list_members.account_id', '=', accountId)
    .where('list_id', 'in', [listId, STAND_IN])
    .where('contacts.email', '!=', '');
}

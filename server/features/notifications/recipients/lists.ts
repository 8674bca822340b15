import type { NamedEntity, RecipientList, RecipientListId } from '#contract/notifications-recipients';
import { CONTACT_LIST_IDS, CONTACT_LISTS, type ContactListId } from '#contract/rules/contact-lists';
import type { NotificationType } from '#contract/rules/notification-types';
import { CONTRACT_LISTS, type Category, type ContractListId } from '#contract/rules/notifications';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { readDirectory, type ListMember } from '#server/features/contacts/addressees';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';

interface ActiveEntity extends NamedEntity {
  isCustomer: boolean;
  hasRole: boolean;
  subProcessorList: Exclude<ContractListId, 'breach_contacts' | 'all_customers'>;
}

export async function listActiveEntities(db: Db, accountId: string): Promise<ActiveEntity[]> {
  const rows = await db
    .selectFrom('entities')
    .leftJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .select(['entities.id as entity_id', 'entity_name', 'user_role', 'dpas.summary'])
    .where('entities.account_id', '=', accountId)
    .where('active', '=', 1)
    .orderBy('name_key')
    .execute();
  return rows.map(({ summary, user_role, ...entity }) => {
    const insights = fromOptionalJson(summary)?.insights;
    const otherwise = insights?.prior_notification_new_subprocessor.value ? 'must_be_told' : 'terms_unknown';
    return {
      ...entity,
      isCustomer: CUSTOMER_ROLES.includes(user_role),
      hasRole: user_role !== '',
      subProcessorList: insights?.prior_permission_new_subprocessor.value ? 'must_consent' : otherwise,
    };
  });
}

export interface Member {
  entity_id: string;
  /** Those with an address. */
  contactIds: string[];
  /** 0 where nobody has chosen one. */
  type: NotificationType;
}

function memberOf(entity_id: string, contacts: ListMember[]): Member {
  const reachable = contacts.filter(({ email }) => email);
  const type = (reachable[0] ?? contacts.at(-1))?.notification_type ?? 0;
  return { entity_id, contactIds: reachable.map(({ contact_id }) => contact_id), type };
}

export const isFromContracts = (id: RecipientListId): id is ContractListId => id in CONTRACT_LISTS;

const NAMED_FOR: Partial<Record<Category, ContactListId>> = {
  breach: 'entity_breach',
  new_subprocessor: 'entity_subprocessor',
};

type Known = Pick<NamedEntity, 'entity_id'>;

interface Lists {
  entities: ActiveEntity[];
  membersOf(id: RecipientListId): Member[];
  /** The contacts named for the purpose, or else the point of contact. */
  addresseesOf(entity: Known, category: Category | null): Member;
}

export async function readLists(db: Db, accountId: string): Promise<Lists> {
  const entities = await listActiveEntities(db, accountId);
  const directory = await readDirectory(db, accountId);

  function addresseesOf({ entity_id }: Known, category: Category | null): Member {
    return memberOf(entity_id, directory.addresseesOf(entity_id, (category && NAMED_FOR[category]) ?? 'entity_main'));
  }

  function fromContracts(id: ContractListId): Member[] {
    const { category } = CONTRACT_LISTS[id];
    return entities
      .filter(
        ({ isCustomer, subProcessorList }) =>
          isCustomer && (category !== 'new_subprocessor' || subProcessorList === id),
      )
      .map((entity) => addresseesOf(entity, category));
  }

  /** Every entity should have a point of contact, so one that lacks it is named. Few need a representative. */
  function fromContacts(id: ContactListId): Member[] {
    return entities.flatMap(({ entity_id }) => {
      const contacts = directory.membersOf(entity_id, id);
      return id === 'entity_main' || contacts.length > 0 ? [memberOf(entity_id, contacts)] : [];
    });
  }

  return { entities, addresseesOf, membersOf: (id) => (isFromContracts(id) ? fromContracts(id) : fromContacts(id)) };
}

export function describeLists(lists: Lists): RecipientList[] {
  return [...(Object.keys(CONTRACT_LISTS) as ContractListId[]), ...CONTACT_LIST_IDS].map((id) => {
    const members = lists.membersOf(id);
    return {
      contact_list_id: id,
      name: isFromContracts(id) ? CONTRACT_LISTS[id].name : CONTACT_LISTS[id].name,
      from_contracts: isFromContracts(id),
      entities: members.length,
      without_address: members.filter(({ contactIds }) => contactIds.length === 0).length,
    };
  });
}

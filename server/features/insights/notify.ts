import type { SelectQueryBuilder } from 'kysely';
import type { Audience, InsightFilter, NoticeChoice } from '#contract/insights';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { countSelected } from '#server/features/entity-list/count-entities';
import { filterEntities } from '#server/features/entity-list/filter-entities';
import { createDraft } from '#server/features/notifications/drafts/create-draft';
import { addEntities } from '#server/features/notifications/recipients/add-entities';
import type { Actor } from '#server/platform/actor';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { selectAnswering } from './store';

type Entities = SelectQueryBuilder<Tables, 'entities', object>;

function selectAudiences(db: Db, accountId: string, filter: InsightFilter): Record<Audience | 'no_role', Entities> {
  const list = selectAnswering(db, accountId, filter);
  const active = filterEntities(db, accountId, { status: 'Active' });
  return {
    list,
    list_customers: list.where('user_role', 'in', CUSTOMER_ROLES),
    all_customers: active.where('user_role', 'in', CUSTOMER_ROLES),
    no_role: active.where('user_role', '=', ''),
  };
}

export async function countAudiences(
  db: Db,
  accountId: string,
  filter: InsightFilter,
): Promise<Record<Audience | 'no_role', number>> {
  const { list, list_customers, all_customers, no_role } = selectAudiences(db, accountId, filter);
  return {
    list: await countSelected(list),
    list_customers: await countSelected(list_customers),
    all_customers: await countSelected(all_customers),
    no_role: await countSelected(no_role),
  };
}

/** Gives the id of the draft. */
export async function notify(tx: Tx, actor: Actor, input: InsightFilter & NoticeChoice): Promise<string> {
  const { notification_name, notification_category, audience, ...filter } = input;
  const ids = (await selectAudiences(tx, actor.accountId, filter)[audience].select('id').execute()).map(({ id }) => id);
  if (ids.length === 0) throw new Refusal(409, 'This list is empty, so there is nobody to notify.');
  const draftId = await createDraft(tx, actor, { notification_name, notification_category });
  await addEntities(tx, actor, draftId, ids);
  return draftId;
}

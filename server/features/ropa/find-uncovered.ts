import type { RopaRecord } from '#contract/ropa';
import { groupBy } from '#contract/rules/group-by';
import type { Role } from '#contract/rules/roles';
import { sidesOf, type Side } from '#contract/rules/ropa';
import type { Db } from '#server/platform/database/schema';

export interface Uncovered {
  id: string;
  entity_name: string;
  user_role: Role;
  /** Empty where it has no role. */
  sides: Side[];
  /** A DPA describes one direction, so it is not drawn on again for the second side of the role Both. */
  isDraftable: boolean;
}

/** Active entities that the register leaves out. A linked custom record speaks for one, on the sides that it has. */
export async function findUncovered(db: Db, accountId: string, records: RopaRecord[]): Promise<Uncovered[]> {
  const entities = await db
    .selectFrom('entities')
    .leftJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .select(['entities.id', 'entity_name', 'user_role', 'dpas.status'])
    .where('entities.account_id', '=', accountId)
    .where('active', '=', 1)
    .orderBy('name_key')
    .execute();
  const mentions = records.flatMap((record) =>
    [record, ...record.linked_entities].map(({ entity_id }) => ({ entity_id, record })),
  );
  const mentionsOf = groupBy(mentions, ({ entity_id }) => entity_id);
  return entities.flatMap(({ status, ...entity }) => {
    const [needed, mentioned] = [sidesOf(entity.user_role), mentionsOf(entity.id)];
    const sides = needed.filter((side) => !mentioned.some(({ record }) => sidesOf(record.user_role).includes(side)));
    if (sides.length === 0 && (entity.user_role || mentioned.length > 0)) return [];
    return { ...entity, sides, isDraftable: status === 'done' && sides.length > 0 && sides.length === needed.length };
  });
}

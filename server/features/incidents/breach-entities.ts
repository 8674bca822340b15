import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { BreachEntity } from '#contract/breach-list';
import type { NamedEntity } from '#contract/notifications-recipients';
import { fold } from '#contract/rules/fold';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { readDirectory } from '#server/features/contacts/addressees';
import type { Db, Tables } from '#server/platform/database/schema';
import { sourceOf, termOf } from './breach-terms';

export type EntityTest = (eb: ExpressionBuilder<Tables, 'entities'>) => Expression<SqlBool>;

/** An entity whose quote has yet to be read. */
export type Unquoted = Omit<BreachEntity, 'source'> & Partial<BreachEntity> & { analysis_id: string | null };

export const isCustomer: EntityTest = (eb) => eb('active', '=', 1).and('user_role', 'in', CUSTOMER_ROLES);
/** Archiving deletes nothing, so their data may still be with us. */
export const wasCustomer: EntityTest = (eb) => eb('active', '=', 0).and('user_role', 'in', CUSTOMER_ROLES);
export const lacksRole: EntityTest = (eb) => eb('active', '=', 1).and('user_role', '=', '');

export function nameEntities(db: Db, accountId: string, test: EntityTest): Promise<NamedEntity[]> {
  return db
    .selectFrom('entities')
    .select(['id as entity_id', 'entity_name'])
    .where('account_id', '=', accountId)
    .where(test)
    .orderBy('name_key')
    .execute();
}

export function withName<One extends NamedEntity>(entities: One[], txt: string): One[] {
  return txt ? entities.filter(({ entity_name }) => fold(entity_name).includes(fold(txt))) : entities;
}

/** By name, each with its term and its contacts as they are now. */
export async function readEntities(db: Db, accountId: string, test: EntityTest): Promise<Unquoted[]> {
  const rows = await db
    .selectFrom('entities')
    .where('entities.account_id', '=', accountId)
    .where(test)
    .leftJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .select(['entities.id as entity_id', 'entity_name', 'user_role', 'active_dpa_id', 'analysis_id', 'summary'])
    .orderBy('name_key')
    .orderBy('entities.id')
    .execute();
  const ids = db.selectFrom('entities').select('id').where('account_id', '=', accountId).where(test);
  const { addresseesOf } = await readDirectory(db, accountId, ids);
  return rows.map(({ active_dpa_id, summary, ...entity }) => ({
    ...entity,
    term: termOf(active_dpa_id, summary),
    contacts: addresseesOf(entity.entity_id, 'entity_breach').map((one) => ({
      ...one,
      is_breach_contact: one.list_id === 'entity_breach',
    })),
  }));
}

/** One that already has its `source` keeps it. */
export async function withSources<One extends Unquoted>(
  db: Db,
  accountId: string,
  entities: One[],
): Promise<(One & BreachEntity)[]> {
  const quoted = [];
  for (const one of entities)
    quoted.push({ ...one, source: one.source ?? (await sourceOf(db, accountId, one.analysis_id)) });
  return quoted;
}

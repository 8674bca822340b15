import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Flag } from '#contract/flags';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { today } from '#server/platform/clock';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import type { Facts } from './rules/raised';

export type FlagRow = Selectable<Tables['flags']>;

/** An acceptance runs out by itself, so nothing needs to wake up and reopen its flag. */
export function selectOpenFlags(db: Db, accountId: string): SelectQueryBuilder<Tables, 'flags', object> {
  return db
    .selectFrom('flags')
    .where('flags.account_id', '=', accountId)
    .where('level', 'is not', null)
    .where((eb) => eb('cleared_at', 'is', null).or('accepted_until', '<', today()));
}

export function isCleared({ cleared_at, accepted_until }: FlagRow): boolean {
  return cleared_at !== null && (accepted_until === null || accepted_until >= today());
}

export function listFlagRows(db: Db, accountId: string, entityIds: string[]): Promise<FlagRow[]> {
  return db
    .selectFrom('flags')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', 'in', entityIds)
    .execute();
}

function describeFlag(row: FlagRow, level: Flag['level']): Flag {
  const { clear_reason: reason, clear_note, cleared_by, accepted_until: until } = row;
  return {
    ...row,
    flag_id: row.id,
    level: isCleared(row) ? 'cleared' : level,
    date_cleared: isCleared(row) ? row.cleared_at : null,
    clearing: row.cleared_at ? { reason, note: clear_note ?? '', by: cleared_by ?? '', until } : null,
  };
}

const rank = ({ level }: Flag): number => (level === 'cleared' ? -1 : FLAG_LEVELS.indexOf(level));

export async function listFlags(db: Db, accountId: string, entityId: string): Promise<Flag[]> {
  return (await listFlagRows(db, accountId, [entityId]))
    .flatMap((row) => (row.level ? [describeFlag(row, row.level)] : []))
    .toSorted((a, b) => rank(b) - rank(a) || a.title.localeCompare(b.title, 'en'));
}

/** For those of the entities whose active DPA has been analysed. */
export async function readFacts(db: Db, accountId: string, entityIds: string[]): Promise<Map<string, Facts>> {
  const rows = await db
    .selectFrom('entities')
    .innerJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .select(['entities.id', 'user_role', 'effective_date', 'is_independent_controller', 'summary'])
    .where('entities.account_id', '=', accountId)
    .where('entities.id', 'in', entityIds)
    .execute();
  return new Map(
    rows.flatMap(({ id, is_independent_controller, ...row }) => {
      const summary = fromOptionalJson(row.summary);
      return summary ? [[id, { ...row, summary, is_independent_controller: Boolean(is_independent_controller) }]] : [];
    }),
  );
}

import { sql, type Expression } from 'kysely';
import { FLAG_LEVELS, type FlagLevel } from '#contract/rules/flags';
import type { Tx } from '#server/platform/database/schema';

/** Copies onto the entities what the list filters by, so that any filter is answered from one index. */
export async function refreshFilterKeys(tx: Tx, accountId: string, entityIds: string[]): Promise<void> {
  await tx
    .updateTable('entities')
    .set((eb) => {
      const flaggedAfter = (level: FlagLevel): Expression<string | null> =>
        eb
          .selectFrom('flags')
          .select(sql<string | null>`min(case when cleared_at is null then '' else accepted_until end)`.as('day'))
          .where('flags.account_id', '=', accountId)
          .whereRef('flags.entity_id', '=', 'entities.id')
          .where('level', 'in', FLAG_LEVELS.slice(FLAG_LEVELS.indexOf(level)))
          .$asScalar();
      const activeDpa = eb.selectFrom('dpas').whereRef('dpas.id', '=', 'active_dpa_id');
      return {
        applicable_laws: activeDpa.select('dpas.applicable_laws'),
        clause_key: activeDpa.select('dpas.clause_key'),
        insight_key: activeDpa.select('dpas.insight_key'),
        terms_key: activeDpa.select('dpas.terms_key'),
        low_flag_after: flaggedAfter('low'),
        medium_flag_after: flaggedAfter('medium'),
        high_flag_after: flaggedAfter('high'),
      };
    })
    .where('id', 'in', entityIds)
    .execute();
}

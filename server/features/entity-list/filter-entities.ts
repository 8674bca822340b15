import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { EntityFilter } from '#contract/entity-list';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { fold } from '#contract/rules/fold';
import { whereStatus } from '#server/features/dpas/finding-keys';
import { lawKey } from '#server/features/dpas/summarise';
import { today } from '#server/platform/clock';
import { contains } from '#server/platform/database/contains';
import type { Db, Tables } from '#server/platform/database/schema';

type Condition = Expression<SqlBool> | false | undefined | '';

const instantOf = (dayOrInstant: string, time: string): string =>
  new Date(dayOrInstant.includes('T') ? dayOrInstant : `${dayOrInstant}T${time}Z`).toISOString();

export function filterEntities(
  db: Db,
  accountId: string,
  filter: EntityFilter,
): SelectQueryBuilder<Tables, 'entities', object> {
  const { status, txt, userRole, applicableLaws = [], flagLevel, worstFlag, clause, clauseStatus = 'missing' } = filter;
  const { effectiveDateStart, effectiveDateEnd, dateAddedStart, dateAddedEnd } = filter;
  const tooSevere = worstFlag && FLAG_LEVELS[FLAG_LEVELS.indexOf(worstFlag) + 1];
  const processing = db
    .selectFrom('dpas')
    .select('entity_id')
    .where('account_id', '=', accountId)
    .where('status', '=', 'processing');

  const conditions = (eb: ExpressionBuilder<Tables, 'entities'>): Condition[] => [
    status === 'Processing'
      ? eb('entities.id', 'in', processing)
      : status && eb('active', '=', Number(status === 'Active')),
    txt && contains('search_key', fold(txt)),
    userRole !== undefined && eb('user_role', '=', userRole),
    applicableLaws.length > 0 && eb.or(applicableLaws.map((law) => contains('applicable_laws', lawKey([law])))),
    flagLevel && eb(`${flagLevel}_flag_after`, '<', today()),
    worstFlag && eb(`${worstFlag}_flag_after`, '<', today()),
    tooSevere && eb(`${tooSevere}_flag_after`, 'is', null).or(`${tooSevere}_flag_after`, '>=', today()),
    clause && whereStatus(clause, clauseStatus),
    effectiveDateStart && eb('effective_date', '>=', effectiveDateStart),
    effectiveDateEnd && eb('effective_date', '<=', effectiveDateEnd),
    dateAddedStart && eb('entities.created_at', '>=', instantOf(dateAddedStart, '00:00')),
    dateAddedEnd && eb('entities.created_at', '<=', instantOf(dateAddedEnd, '23:59:59.999')),
  ];

  return db
    .selectFrom('entities')
    .where('entities.account_id', '=', accountId)
    .where((eb) => eb.and(conditions(eb).filter((condition) => typeof condition === 'object')));
}

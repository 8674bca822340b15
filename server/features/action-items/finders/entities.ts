import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { EntityListId } from '#contract/rules/action-items';
import { byId } from '#contract/rules/by-id';
import { FLAG_LIST_IDS, type FlagListId } from '#contract/rules/flags';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { selectReachable } from '#server/features/contacts/addressees';
import { NOTHING_ASSESSED } from '#server/features/dpas/finding-keys';
import { countSelected } from '#server/features/entity-list/count-entities';
import { selectOpenFlags } from '#server/features/flags/store';
import { contains } from '#server/platform/database/contains';
import type { Db, Tables } from '#server/platform/database/schema';
import type { Found } from '../found';

type Entities = ExpressionBuilder<Tables, 'entities'>;

interface Rule {
  /** What follows `/entity/{id}/` in the link to the fix. */
  tab: string;
  /** Whether it is about the active DPA, so that another DPA or other findings end a dismissal. */
  isOfFindings?: true;
  holds: (eb: Entities, db: Db, accountId: string) => Expression<SqlBool>;
}

const dpasWith = (
  db: Db,
  accountId: string,
  status: Tables['dpas']['status'],
): SelectQueryBuilder<Tables, 'dpas', object> =>
  db.selectFrom('dpas').where('dpas.account_id', '=', accountId).where('status', '=', status);

const flagged = (list: FlagListId): Rule => ({
  tab: list === 'missing_details_list' ? 'info' : 'dpa?tab=flags',
  isOfFindings: true,
  holds: (eb, db, accountId) =>
    eb('id', 'in', selectOpenFlags(db, accountId).select('entity_id').where('list_id', '=', list)),
});

const RULES: Record<EntityListId, Rule> = {
  ...byId(FLAG_LIST_IDS, flagged),
  missing_dpa_list: {
    tab: 'dpa',
    // Two controllers who only share data need no DPA.
    holds: (eb) =>
      eb('active_dpa_id', 'is', null).and(eb('is_independent_controller', '=', 0).or('user_role', '!=', '')),
  },
  missing_role_list: { tab: 'info', holds: (eb) => eb.and({ user_role: '', is_independent_controller: 0 }) },
  missing_point_of_contact_list: {
    tab: 'contact',
    holds: (eb, db, accountId) =>
      eb('id', 'not in', db.selectFrom('contacts').select('entity_id').where('account_id', '=', accountId)),
  },
  missing_breach_contact_list: {
    tab: 'contact',
    holds: (eb, db, accountId) =>
      eb('user_role', 'in', CUSTOMER_ROLES).and('id', 'not in', selectReachable(db, accountId, 'entity_breach')),
  },
  failed_analysis_list: {
    tab: 'dpa',
    isOfFindings: true,
    holds: (eb, db, accountId) =>
      eb('clause_key', '=', NOTHING_ASSESSED).or('active_dpa_id', 'in', dpasWith(db, accountId, 'failed').select('id')),
  },
  unreviewed_analysis_list: {
    tab: 'dpa',
    isOfFindings: true,
    holds: (eb, db, accountId) =>
      eb('clause_key', '!=', NOTHING_ASSESSED).and(
        'active_dpa_id',
        'in',
        dpasWith(db, accountId, 'done').select('id').where('reviewed_at', 'is', null),
      ),
  },
  unknown_notice_terms_list: {
    tab: 'dpa?tab=terms',
    isOfFindings: true,
    holds: (eb) =>
      eb('user_role', 'in', CUSTOMER_ROLES).and(contains('terms_key', '"subprocessor_notice":{"kind":"none"')),
  },
  possible_duplicate_list: {
    tab: 'info',
    holds: (eb, db, accountId) =>
      eb(
        'match_key',
        'in',
        db
          .selectFrom('entities as other')
          .select('other.match_key')
          .where((other) => other.and({ 'other.account_id': accountId, 'other.active': 1 }))
          .where('other.match_key', '!=', '')
          .groupBy('other.match_key')
          .having((other) => other.fn.countAll(), '>', 1),
      ),
  },
};

function selectListed(db: Db, accountId: string, kind: EntityListId): SelectQueryBuilder<Tables, 'entities', object> {
  return db
    .selectFrom('entities')
    .where('entities.account_id', '=', accountId)
    .where('active', '=', 1)
    .where((eb) => RULES[kind].holds(eb, db, accountId));
}

/** These lists grow with the account, so the database counts them. Dismissed items are included. */
export function countEntityItems(db: Db, accountId: string, kind: EntityListId): Promise<number> {
  return countSelected(selectListed(db, accountId, kind));
}

/** `tracked` gives only those that somebody has assigned, dated or dismissed. */
export async function findEntityItems(
  db: Db,
  accountId: string,
  kind: EntityListId,
  which: 'all' | 'tracked',
): Promise<Found[]> {
  const { tab, isOfFindings } = RULES[kind];
  const tracked = db.selectFrom('action_items').select('subject_id').where('account_id', '=', accountId);
  const rows = await selectListed(db, accountId, kind)
    .select(['id', 'entity_name', 'active_dpa_id', 'clause_key', 'insight_key', 'terms_key'])
    // A changed setting, or an accepted risk that has run out, adds a flag to findings that are the same.
    .$if(
      FLAG_LIST_IDS.some((list) => list === kind),
      (query) =>
        query.select((eb) =>
          selectOpenFlags(db, accountId)
            .select(({ fn }) => fn.countAll<number>().as('total'))
            .where('list_id', '=', kind as FlagListId)
            .where('entity_id', '=', eb.ref('entities.id'))
            .as('flags'),
        ),
    )
    .$if(which === 'tracked', (query) => query.where('id', 'in', tracked.where('kind', '=', kind)))
    .orderBy('name_key')
    .orderBy('id')
    .execute();
  return rows.map(({ id, entity_name, ...findings }) => ({
    kind,
    subjectId: id,
    entityId: id,
    title: entity_name,
    link: `/entity/${id}/${tab}`,
    cause: isOfFindings && Object.values(findings).join(),
  }));
}

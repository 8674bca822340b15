import type { Output } from '#contract/calls';
import type { FlagType } from '#contract/rules/flags';
import type { Db } from '#server/platform/database/schema';
import { selectOpenFlags } from './store';

type Lists = Output<'/api/flags/list_get'>;

export async function listFlagged(db: Db, accountId: string): Promise<Lists> {
  const active = db
    .selectFrom('entities')
    .select(['id as entity_id', 'entity_name'])
    .where('account_id', '=', accountId)
    .where('active', '=', 1)
    .orderBy('name_key');
  const withContact = db.selectFrom('contacts').select('entity_id').where('account_id', '=', accountId);
  const flagged = (type: FlagType): Promise<Lists['missing_role_list']> =>
    active
      .where('id', 'in', selectOpenFlags(db, accountId).select('entity_id').where('flag_type', '=', type))
      .execute();

  return {
    flag_lists: {
      missing_point_of_contact_list: await active.where('id', 'not in', withContact).execute(),
      flags_dpa_main_clauses: await flagged('flags_dpa_main_clauses'),
      flags_dpa_info: await flagged('flags_dpa_info'),
    },
    missing_role_list: await active.where('user_role', '=', '').where('is_independent_controller', '=', 0).execute(),
  };
}

import type { RopaRecord } from '#contract/ropa';
import type { ItemKind } from '#contract/rules/action-items';
import { isDue } from '#contract/rules/due';
import { gapsInWords } from '#contract/rules/ropa';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { transferTitle } from '#contract/rules/transfer-words';
import type { TransferProblem } from '#contract/transfers';
import { today } from '#server/platform/clock';
import type { Finder, Found } from '../found';

const KINDS: Record<TransferProblem['kind'], ItemKind> = {
  no_valid_tool: 'transfer_without_tool_list',
  assessment_missing: 'missing_transfer_assessment_list',
  check_due: 'stale_dpf_check_list',
};

function itemsOf(record: RopaRecord, entityName?: string): Found[] {
  const { ropa_id, name, entity_id, completeness, review_date, transfers } = record;
  // It goes by the name on the page that the item opens, and an entity can have a record for each side.
  const title = entityName ? `${entityName} (we are the ${record.user_role.toLowerCase()})` : name;
  const item = { subjectId: ropa_id, title, entityId: entity_id, link: recordAddress(record) };
  const found = transfers.flatMap((transfer) =>
    transfer.problems.map(({ kind, reason }): Found => ({
      ...item,
      kind: KINDS[kind],
      subjectId: transfer.transfer_id ?? `${ropa_id}-${transfer.destination}`,
      detail: `${transferTitle(transfer)}: ${reason}`,
      link: recordAddress(record, 'transfers'),
      cause: [transfer.destination, transfer.date_checked, reason].join(),
    })),
  );
  if (completeness.gaps.length > 0)
    found.push({
      ...item,
      kind: 'incomplete_ropa_list',
      detail: gapsInWords(completeness),
      cause: completeness.gaps.join(),
    });
  if (isDue(review_date, today()))
    found.push({ ...item, kind: 'ropa_review_list', deadline: review_date, cause: review_date ?? '' });
  return found;
}

export const findRopaItems: Finder = async (db, accountId, { register }) => {
  const entities = await db
    .selectFrom('entities')
    .select(['id', 'entity_name'])
    .where('account_id', '=', accountId)
    .where('id', 'in', db.selectFrom('ropa_records').select('entity_id').where('account_id', '=', accountId))
    .execute();
  const names = new Map(entities.map(({ id, entity_name }) => [id, entity_name]));
  return register.flatMap((record) => itemsOf(record, names.get(record.entity_id ?? '')));
};

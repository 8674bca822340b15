import { isDeepStrictEqual } from 'node:util';
import type { EntityRopa } from '#contract/entity-ropa';
import type { RopaRecord } from '#contract/ropa';
import { BLANK_TEXTS, type Side } from '#contract/rules/ropa';
import { findAnalysis, findDpa, rangeOf } from '#server/features/dpas/store';
import type { EntityRow } from '#server/features/entities/store';
import { describeRecords } from '#server/features/ropa/read-records';
import { listRecordRows, recordFieldsOf } from '#server/features/ropa/store';
import type { Db } from '#server/platform/database/schema';
import { flagRecords, type Judged } from './flag-records';
import { contactsByList, partyFields } from './follow-party';
import { chooseSide, listDrafts, sidesOfEntity, type DraftRow } from './store';

async function judge(
  db: Db,
  { account_id, active_dpa_id }: EntityRow,
  record: RopaRecord,
  drafts: DraftRow[],
): Promise<Judged> {
  const draft = drafts.find(({ record_id }) => record_id === record.ropa_id);
  const analysis = await findAnalysis(db, account_id, draft?.analysis_id ?? null);
  const dpa = analysis && (await findDpa(db, account_id, analysis.dpa_id));
  const text_id = analysis && dpa?.text_id === analysis.text_id ? analysis.text_id : null;
  const isCurrent =
    text_id && analysis && dpa?.id === active_dpa_id && isDeepStrictEqual(rangeOf(dpa), rangeOf(analysis));
  const sources = Object.values(record.sources);
  // A place in a text that is gone would highlight the wrong words.
  if (!text_id) for (const quote of sources.flatMap(({ evidence }) => evidence)) quote.spans = [];
  return {
    record: {
      ...record,
      text_id,
      draft: draft ? { status: draft.status, at: draft.requested_at, notice: draft.notice } : null,
    },
    isOutdated: sources.length > 0 && !isCurrent,
  };
}

export async function getRopa(db: Db, entity: EntityRow, wanted?: Side): Promise<EntityRopa> {
  const side = chooseSide(entity, wanted);
  // Read first: a job that ends between the two must not show as done beside the fields from before it.
  const drafts = await listDrafts(db, entity);
  const stored = await describeRecords(db, entity.account_id, await listRecordRows(db, entity.account_id, entity.id));
  const judged = await Promise.all(stored.map((record) => judge(db, entity, record, drafts)));
  const records = sidesOfEntity(entity).flatMap((held) =>
    judged.map(({ record }) => record).filter(({ user_role }) => user_role === held),
  );
  const shown = records.find(({ user_role }) => user_role === side);
  const on = await contactsByList(db, entity);
  return {
    ...(shown ? recordFieldsOf(shown) : { ...BLANK_TEXTS, ...(await partyFields(db, entity)), review_date: null }),
    entity_id: entity.id,
    user_role: entity.user_role,
    ropa_ai_processing: records.some(({ draft }) => draft?.status === 'processing'),
    flags: flagRecords(entity.user_role, judged),
    dpo_list: on('entity_dpo'),
    eu_rep_list: on('entity_eu_rep'),
    records,
  };
}

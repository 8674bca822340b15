import type { CustomEntry, ropaCalls, RopaRecord } from '#contract/ropa';
import { sidesOf, type Side } from '#contract/rules/ropa';
import { today } from '#server/platform/clock';
import { write } from '#server/platform/database/write';
import { found } from '#server/platform/errors';
import { entityHistory } from '#server/platform/history';
import type { Handlers } from '#server/platform/http/handlers';
import { pageOf } from '#server/platform/paging';
import { changeField, duplicateRecord } from './change-custom';
import { exportRecords } from './exports/working-copy';
import { listCustom, listEntityRecords } from './list-records';
import { readAccountRopa } from './read-account-ropa';
import { describeRecord } from './read-records';
import { createRecord, deleteRecord } from './save-record';
import { createSnapshot, listSnapshots, snapshotFile } from './snapshots';
import { countDrafting, getCustomRow, getRecordRow } from './store';

const asEntry = (record: RopaRecord): CustomEntry => ({ ...record, cropa_id: record.ropa_id });

export const ropaRoutes: Handlers<typeof ropaCalls> = {
  async '/api/ropa/get_all_custom_ropa_entries'({ db, actor }, query) {
    const records = await listCustom(db, actor.accountId, query);
    return { all_custom_ropa_entries: pageOf(records, query).map(asEntry), total: records.length };
  },

  async '/api/ropa/get_all_entity_records'({ db, actor }, query) {
    const records = await listEntityRecords(db, actor.accountId, query);
    return { entity_records: pageOf(records, query), total: records.length };
  },

  '/api/ropa/get_custom_ropa_entry': async ({ db, actor }, { cropa_id }) =>
    asEntry(await describeRecord(db, await getCustomRow(db, actor.accountId, cropa_id))),

  async '/api/ropa/new_custom_ropa_entry'({ db, actor }, fields) {
    const { id } = await write(db, actor.accountId, (tx) => createRecord(tx, actor, fields));
    return { status: 'success', cropa_id: id };
  },

  async '/api/ropa/update_custom_ropa_entry'({ db, actor }, { cropa_id, ...change }) {
    await write(db, actor.accountId, async (tx) =>
      changeField(tx, actor, await getCustomRow(tx, actor.accountId, cropa_id), change),
    );
    return { status: 'updated' };
  },

  async '/api/ropa/answer_gaps'({ db, actor }, { ropa_ids, ...answer }) {
    await write(db, actor.accountId, async (tx) => {
      for (const id of ropa_ids)
        await changeField(tx, actor, await getRecordRow(tx, actor.accountId, id), { ...answer, previous_data: '' });
    });
    return { status: 'updated' };
  },

  async '/api/ropa/duplicate_custom_ropa_entry'({ db, actor }, { cropa_id }) {
    const { id } = await write(db, actor.accountId, async (tx) =>
      duplicateRecord(tx, actor, await getCustomRow(tx, actor.accountId, cropa_id)),
    );
    return { status: 'success', cropa_id: id };
  },

  async '/api/ropa/delete_custom_ropa_entry'({ db, actor }, { cropa_id }) {
    await write(db, actor.accountId, async (tx) =>
      deleteRecord(tx, actor, await getCustomRow(tx, actor.accountId, cropa_id)),
    );
    return { status: 'deleted' };
  },

  async '/api/ropa/get_custom_ropa_entry_excel'({ db, actor }, { cropa_id }) {
    const record = await describeRecord(db, await getCustomRow(db, actor.accountId, cropa_id));
    return exportRecords(db, actor, [record], `ROPA ${record.name}`);
  },

  '/api/ropa/get_all_custom_ropa_entries_excel': async ({ db, actor }, query) =>
    exportRecords(db, actor, await listCustom(db, actor.accountId, query), `Custom ROPA ${today()}`),

  async '/api/ropa/get_acct_ropa_overview'({ db, actor }) {
    // Counted first, so that a draft which ends meanwhile makes the page ask once more.
    const drafting = await countDrafting(db, actor.accountId);
    const { records, gaps, draftable } = await readAccountRopa(db, actor.accountId);
    const count = (side: Side): number => records.filter(({ user_role }) => sidesOf(user_role).includes(side)).length;
    return {
      records: {
        total: records.length,
        controller: count('Controller'),
        processor: count('Processor'),
        without_role: records.filter(({ user_role }) => !user_role).length,
      },
      gaps,
      draftable: draftable.length,
      drafting,
      snapshots: await listSnapshots(db, actor.accountId),
    };
  },

  async '/api/ropa/create_acct_ropa'(context, { format }) {
    const acct_ropa = await createSnapshot(context);
    return { status: 'success', acct_ropa, file: await snapshotFile(context, acct_ropa, format) };
  },

  async '/api/ropa/get_acct_ropa'(context, { acct_ropa_id: id, format }) {
    const snapshots = await listSnapshots(context.db, context.actor.accountId);
    const acct_ropa = id
      ? found(
          snapshots.find(({ acct_ropa_id }) => acct_ropa_id === id),
          'snapshot',
        )
      : snapshots[0];
    if (!acct_ropa) return { acct_ropa: null, file: null };
    return { acct_ropa, file: await snapshotFile(context, acct_ropa, format) };
  },

  async '/api/ropa/get_history'({ db, actor }, { ropa_id }) {
    const { id } = await getRecordRow(db, actor.accountId, ropa_id);
    return { history: await entityHistory(db, actor.accountId, id, []) };
  },
};

import { randomUUID } from 'node:crypto';
import { groupBy } from '#contract/rules/group-by';
import { refreshFilterKeys } from '#server/features/entity-list/refresh-filter-keys';
import { provisoIn } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { inBatches } from '#server/platform/database/batches';
import type { Tx } from '#server/platform/database/schema';
import { reopenFlag } from './clear-flag';
import { raiseFlags, type RaisedFlag } from './rules/raise-flags';
import { getFlagSettings } from './settings-store';
import { listFlagRows, readFacts, type FlagRow } from './store';

const COMPARED = ['level', 'list_id', 'basis', 'title', 'detail', 'cause'] as const;

async function bringInLine(tx: Tx, stored: FlagRow, raised: RaisedFlag | undefined): Promise<void> {
  if (raised ? COMPARED.every((field) => stored[field] === raised[field]) : stored.level === null) return;
  await tx
    .updateTable('flags')
    .set(raised ?? { level: null })
    .where('id', '=', stored.id)
    .execute();
  if (raised && stored.cleared_at && raised.cause !== stored.cause)
    await reopenFlag(
      tx,
      provisoIn(stored.account_id),
      { ...stored, ...raised },
      'What the DPA says on this has changed',
    );
}

async function allEntityIds(tx: Tx, accountId: string): Promise<string[]> {
  const rows = await tx.selectFrom('entities').select('id').where('account_id', '=', accountId).execute();
  return rows.map(({ id }) => id);
}

/** Brings the flags of one entity, or of all, in line with the findings and the settings. */
export async function evaluateFlags(tx: Tx, accountId: string, entityId?: string): Promise<void> {
  const settings = await getFlagSettings(tx, accountId);
  for (const ids of inBatches(entityId ? [entityId] : await allEntityIds(tx, accountId))) {
    const factsById = await readFacts(tx, accountId, ids);
    const storedFor = groupBy(await listFlagRows(tx, accountId, ids), (flag) => flag.entity_id);
    const fresh = [];
    for (const entity_id of ids) {
      const facts = factsById.get(entity_id);
      const unmatched = new Map((facts ? raiseFlags(facts, settings) : []).map((flag) => [flag.item, flag]));
      for (const stored of storedFor(entity_id)) {
        await bringInLine(tx, stored, unmatched.get(stored.item));
        unmatched.delete(stored.item);
      }
      for (const flag of unmatched.values())
        fresh.push({ ...flag, id: randomUUID(), account_id: accountId, entity_id, created_at: now() });
    }
    for (const rows of inBatches(fresh)) await tx.insertInto('flags').values(rows).execute();
    await refreshFilterKeys(tx, accountId, ids);
  }
}

import type { Clearing } from '#contract/flags';
import { reasonInWords } from '#contract/rules/flags';
import { refreshFilterKeys } from '#server/features/entity-list/refresh-filter-keys';
import type { Actor, Author } from '#server/platform/actor';
import { now, today } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange, type Subject } from '#server/platform/history';
import { isCleared, type FlagRow } from './store';

function subjectOf({ id, title, entity_id }: FlagRow): Subject {
  return { subject: 'flag', subjectId: id, subjectName: title, entityId: entity_id };
}

export async function clearFlag(tx: Tx, actor: Actor, flag: FlagRow, clearing: Clearing): Promise<void> {
  if (isCleared(flag)) throw new Refusal(409, `${flag.cleared_by} has just cleared this flag.`, { code: 'conflict' });
  const { reason = null, note } = clearing;
  const until = reason === 'risk_accepted' ? (clearing.accepted_until ?? '') : null;
  if (until !== null && until < today())
    throw new Refusal(400, 'Enter the last day of the acceptance: today or later.', { field: 'accepted_until' });

  await tx
    .updateTable('flags')
    .set({ cleared_at: now(), cleared_by: actor.name, clear_reason: reason, clear_note: note, accepted_until: until })
    .where('id', '=', flag.id)
    .execute();
  await refreshFilterKeys(tx, flag.account_id, [flag.entity_id]);
  const why = until ? `${reasonInWords(reason)} until ${until}` : reasonInWords(reason);
  await recordChange(tx, actor, { ...subjectOf(flag), action: 'cleared', reason: note ? `${why}: ${note}` : why });
}

export async function reopenFlag(tx: Tx, author: Author, flag: FlagRow, reason?: string): Promise<void> {
  await tx
    .updateTable('flags')
    .set({ cleared_at: null, cleared_by: null, clear_reason: null, clear_note: null, accepted_until: null })
    .where('id', '=', flag.id)
    .execute();
  await refreshFilterKeys(tx, flag.account_id, [flag.entity_id]);
  if (isCleared(flag)) await recordChange(tx, author, { ...subjectOf(flag), action: 'reopened', reason });
}

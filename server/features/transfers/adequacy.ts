import { destinationName, REGIME_LABELS, UNKNOWN_DESTINATION } from '#contract/rules/transfers';
import type { Adequacy, AdequacyChange, Decision } from '#contract/transfers';
import type { Author } from '#server/platform/actor';
import { today } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { assertUnchanged, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { DEFAULT_LISTS } from './adequacy-defaults';

export async function getAdequacy(db: Db, accountId: string): Promise<Adequacy> {
  const own = await db.selectFrom('adequacy_lists').selectAll().where('account_id', '=', accountId).execute();
  const chosen = await db
    .selectFrom('transfer_regimes')
    .select('regime')
    .where('account_id', '=', accountId)
    .executeTakeFirst();
  const lists = { ...DEFAULT_LISTS };
  for (const { law, as_of, decisions } of own) lists[law] = { as_of, decisions: fromJson(decisions), is_edited: true };
  return { regime: chosen?.regime ?? 'eu', lists };
}

function assertPossible({ destination, adopted, expires, limit }: Decision): void {
  if (destination === 'ORG' || destination === UNKNOWN_DESTINATION)
    throw new Refusal(400, 'Choose the country or organisation that the decision names', { field: 'destination' });
  if (destination === 'USA' && !limit)
    throw new Refusal(400, 'The United States is never adequate as a whole. Say whom the decision covers', {
      field: 'limit',
    });
  if (adopted && expires && expires < adopted)
    throw new Refusal(400, 'Enter a last day that is not before the adoption', { field: 'expires' });
}

const NOT_LISTED = 'not on the list';

const inWords = (decision: Decision | null | undefined): string | undefined =>
  decision
    ? [
        decision.adopted && `from ${decision.adopted}`,
        decision.expires && `to ${decision.expires}`,
        decision.limit || 'every recipient',
      ]
        .filter(Boolean)
        .join(', ')
    : undefined;

export async function changeAdequacy(tx: Tx, author: Author, change: AdequacyChange): Promise<void> {
  const { accountId: account_id } = author;
  const current = await getAdequacy(tx, account_id);
  if (change.function === 'set_regime') {
    await tx.deleteFrom('transfer_regimes').where('account_id', '=', account_id).execute();
    await tx.insertInto('transfer_regimes').values({ account_id, regime: change.regime }).execute();
    const [before, after] = [REGIME_LABELS[current.regime], REGIME_LABELS[change.regime]];
    return recordChange(tx, author, {
      subject: 'account',
      subjectId: account_id,
      action: 'updated',
      field: 'law_of_transfers',
      before,
      after,
    });
  }

  const { law } = change;
  const subject = { subject: 'adequacy_list', subjectId: account_id, subjectName: REGIME_LABELS[law] } as const;
  await tx.deleteFrom('adequacy_lists').where('account_id', '=', account_id).where('law', '=', law).execute();
  if (change.function === 'reset') return recordChange(tx, author, { ...subject, action: 'reset' });

  const added = change.function === 'set_decision' ? [change.decision] : [];
  added.forEach(assertPossible);
  const destination = change.function === 'remove_decision' ? change.destination : added[0]?.destination;
  const { decisions, as_of } = current.lists[law];
  const before = inWords(decisions.find((decision) => decision.destination === destination));
  if (change.function === 'set_decision' && change.previous_data !== undefined)
    assertUnchanged('decision', inWords(change.previous_data) ?? NOT_LISTED, before ?? NOT_LISTED);
  // To change one decision is not to have checked the others.
  const checked = change.function === 'mark_checked' ? today() : as_of;
  const kept = decisions.filter((decision) => decision.destination !== destination);
  await tx
    .insertInto('adequacy_lists')
    .values({ account_id, law, as_of: checked, decisions: toJson([...kept, ...added]) })
    .execute();
  if (!destination) return recordChange(tx, author, { ...subject, action: 'checked' });
  return recordChange(tx, author, {
    ...subject,
    action: 'updated',
    field: destinationName(destination),
    before,
    after: inWords(added[0]),
  });
}

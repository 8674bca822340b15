import type { Input } from '#contract/calls';
import { CLAUSES } from '#contract/rules/clauses';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { listWordings } from './store';

/** Without a text, the default returns. */
export async function changeWording(
  tx: Tx,
  actor: Actor,
  { clause_id, part, previous_data }: Input<'/api/account/review_wording_reset'>,
  text?: string,
): Promise<void> {
  const library = await listWordings(tx, actor.accountId);
  const before = library.find((wording) => wording.clause_id === clause_id && wording.part === part);
  if (!before) throw new Refusal(400, `“${CLAUSES[clause_id].name}” has no part “${part}”.`, { field: 'part' });
  assertUnchanged('update_data', previous_data, before.text);

  const key = { account_id: actor.accountId, clause_id, part };
  const wording = text ?? before.default_text;
  const isCustom = wording !== before.default_text;
  await tx
    .deleteFrom('review_wordings')
    .where((eb) => eb.and(key))
    .execute();
  if (isCustom)
    await tx
      .insertInto('review_wordings')
      .values({ ...key, wording })
      .execute();
  if (wording === before.text) return;
  await recordChange(tx, actor, {
    subject: 'account',
    subjectId: actor.accountId,
    action: isCustom ? 'updated' : 'reset',
    field: `review_wording.${clause_id}.${part}`,
    before: before.text,
    after: wording,
  });
}

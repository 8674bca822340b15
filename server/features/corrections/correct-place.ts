import type { Input } from '#contract/calls';
import { placeText } from '#contract/rules/facts';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import type { Actor } from '#server/platform/actor';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged } from '#server/platform/errors';
import { correctFinding } from './correct-finding';

type Request = Exclude<Input<'/api/entity/update_dpa_info'>, { field_to_update: 'set_as_active_dpa' }>;

/** A DPA's governing law or jurisdiction, set as a field, is a correction like any other. */
export async function correctPlace(tx: Tx, actor: Actor, request: Request): Promise<void> {
  const { entity_id, dpa_id, field_to_update: finding, update_data, previous_data } = request;
  const inWords = ({ country, region, other }: Partial<typeof update_data> = {}): string =>
    placeText({ country, region, other });
  const dpa = await getEntityDpa(tx, actor.accountId, request);
  assertUnchanged(
    'country',
    previous_data && inWords(previous_data),
    inWords(fromOptionalJson(dpa.summary)?.[finding]),
  );
  await correctFinding(tx, actor, {
    entity_id,
    dpa_id,
    correction: { kind: 'place', finding, region: null, ...update_data, follows_main_agreement: false },
    reason: 'Entered with the DPA’s details',
  });
}

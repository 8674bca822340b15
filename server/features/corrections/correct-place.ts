import type { Input } from '#contract/calls';
import { placeText } from '#contract/rules/facts';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import type { Actor } from '#server/platform/actor';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged } from '#server/platform/errors';
import { correctFinding } from './correct-finding';

type Request = Exclude<Input<'/api/entity/update_dpa_info'>, { field_to_update: 'set_as_active_dpa' }>;
type Place = Extract<Request, { field_to_update: 'governing_law' | 'jurisdiction' }>['update_data'];

const inWords = ({ country, region, other }: Partial<Place> = {}): string => placeText({ country, region, other });

/** One field changes one part of the place. Another country empties the region. */
function placeAfter(request: Request, held: Partial<Place> = {}): Place {
  const { country = null, region = null, other = null } = held;
  switch (request.field_to_update) {
    case 'governing_law':
    case 'jurisdiction':
      return request.update_data;
    case 'country':
    case 'jurisdiction_country':
      return { country: request.update_data || null, region: request.update_data === country ? region : null, other };
    case 'other':
    case 'jurisdiction_other':
      return { country, region, other: request.update_data || null };
    default:
      return { country, region: request.update_data || null, other };
  }
}

/** A DPA's governing law or jurisdiction, set as a field, is a correction like any other. */
export async function correctPlace(tx: Tx, actor: Actor, request: Request): Promise<void> {
  const { entity_id, dpa_id, field_to_update } = request;
  const finding = field_to_update.startsWith('jurisdiction') ? 'jurisdiction' : 'governing_law';
  const held = fromOptionalJson((await getEntityDpa(tx, actor.accountId, request)).summary)?.[finding];
  if ('previous_data' in request && request.previous_data)
    assertUnchanged('country', inWords(request.previous_data), inWords(held));
  await correctFinding(tx, actor, {
    entity_id,
    dpa_id,
    correction: { kind: 'place', finding, region: null, ...placeAfter(request, held), follows_main_agreement: false },
    reason: 'Entered with the DPA’s details',
  });
}

import type { Join, Upload } from '#contract/uploads';
import { nameKey } from '#server/features/entities/name-key';
import { namesNobody } from './propose-upload';
import type { Joinable } from './store';

type Contract = Pick<Upload, 'is_dpa' | 'effective_date'>;

/** An undated contract counts as earlier than a dated one. Of two alike, the newcomer is the later. */
export function takesOver(contract: Contract, entity: Pick<Joinable, 'active_dpa_id' | 'effective_date'>): boolean {
  if (!entity.active_dpa_id) return true;
  return contract.is_dpa === true && (contract.effective_date ?? '') >= (entity.effective_date ?? '');
}

const isContender = ({ is_dpa, duplicate_of }: Upload): boolean => is_dpa === true && !duplicate_of;

function latestFirst(a: Upload, b: Upload): number {
  return (
    Number(isContender(b)) - Number(isContender(a)) ||
    (b.effective_date ?? '').localeCompare(a.effective_date ?? '') ||
    b.date_added.localeCompare(a.date_added)
  );
}

/** Of several with one name, the oldest. An archived entity is joined only when a person chooses it. */
function indexByName(entities: Joinable[]): Map<string, Joinable> {
  const index = new Map<string, Joinable>();
  for (const entity of entities.filter(({ active }) => active)) {
    for (const name of new Set([entity.entity_name, entity.entity_legal_name])) {
      const key = nameKey(name);
      if (!index.has(key)) index.set(key, entity);
    }
  }
  return index;
}

const keyOf = (name: string): string => (namesNobody(name) ? '' : nameKey(name));

/** A contract filed under a trading name is still a version of one filed under the legal name. */
const keysOf = ({ legal_name_behind, entity_name }: Upload): string[] =>
  [legal_name_behind, entity_name].map(keyOf).filter(Boolean);

/** How to find the only entities that `proposeJoins` could choose. */
export function candidatesFor(uploads: Upload[]): { ids: string[]; keys: string[] } {
  const ids = uploads.flatMap(({ destination, duplicate_of }) => [
    typeof destination === 'object' ? destination.entity_id : '',
    duplicate_of?.entity_id ?? '',
  ]);
  const keys = uploads.flatMap(keysOf);
  return { ids: [...new Set(ids)].filter(Boolean), keys: [...new Set(keys)] };
}

/** By upload id, for those that share an entity: one that exists, or one that the latest of them will make. */
export function proposeJoins(uploads: Upload[], entities: Joinable[]): Map<string, Join> {
  const [byId, byName] = [new Map(entities.map((entity) => [entity.id, entity])), indexByName(entities)];

  function targetOf(upload: Upload): Joinable | string | undefined {
    const { destination, entity_status, duplicate_of } = upload;
    const chosen = typeof destination === 'object' && byId.get(destination.entity_id);
    if (chosen) return chosen;
    if (destination === 'new' || entity_status !== 'ready') return undefined;
    const holder = byId.get(duplicate_of?.entity_id ?? '');
    if (holder?.active) return holder;
    const keys = keysOf(upload);
    return keys.map((key) => byName.get(key)).find(Boolean) ?? keys[0];
  }

  const groups = new Map<Joinable | string, [Upload, ...Upload[]]>();
  for (const upload of uploads.toSorted(latestFirst)) {
    const target = targetOf(upload);
    if (target) groups.set(target, [...(groups.get(target) ?? []), upload] as [Upload, ...Upload[]]);
  }

  const joins = new Map<string, Join>();
  for (const [target, members] of groups) {
    const [latest] = members;
    const entity = typeof target === 'string' ? undefined : target;
    for (const [place, member] of members.entries()) {
      // The others may all be left out, and then this one is simply new.
      if (!entity && place === 0 && !members.slice(1).some(isContender)) continue;
      joins.set(member.upload_que_id, {
        entity_id: entity?.id ?? null,
        entity_name: (entity ?? latest).entity_name,
        user_role: entity?.user_role ?? '',
        group: latest.upload_que_id,
        place,
        becomes_active: place === 0 && (!entity || (!member.duplicate_of && takesOver(member, entity))),
      });
    }
  }
  return joins;
}

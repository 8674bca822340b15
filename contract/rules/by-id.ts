/** A record with one entry for each id, in the ids' order. */
export function byId<Id extends string, Value>(ids: readonly Id[], valueOf: (id: Id) => Value): Record<Id, Value> {
  return Object.fromEntries(ids.map((id) => [id, valueOf(id)])) as Record<Id, Value>;
}

import { createStore, del, delMany, entries, set, type UseStore } from 'idb-keyval';
import { sessionActor } from './session';

/** Work that the server has yet to accept. It outlives a reload and an expired session, which local storage does not. */
export interface Outbox<Value> {
  /** By key. */
  read: () => Promise<Record<string, Value>>;
  put: (key: string, value: Value) => Promise<void>;
  remove: (key: string) => Promise<void>;
}

let store: UseStore | undefined;

/** A browser may refuse IndexedDB. Saving must still work there, only without this net under it. */
async function attempt<Result>(operation: (opened: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await operation((store ??= createStore('proviso', 'outbox')));
  } catch {
    return undefined;
  }
}

async function entriesUnder<Value>(prefix: string): Promise<[string, Value][]> {
  const all = await attempt((opened) => entries<string, Value>(opened));
  return all?.filter(([key]) => key.startsWith(prefix)) ?? [];
}

const userPrefix = (): string => `${sessionActor().getSnapshot().context.session?.user_id} `;

/** The outbox of whoever is signed in now, for one topic, such as `answers/<assessment id>`. It never rejects. */
export function openOutbox<Value>(topic: string): Outbox<Value> {
  const prefix = `${userPrefix()}${topic} `;
  return {
    read: async () =>
      Object.fromEntries((await entriesUnder<Value>(prefix)).map(([key, value]) => [key.slice(prefix.length), value])),
    put: (key, value) => attempt((opened) => set(prefix + key, value, opened)),
    remove: (key) => attempt((opened) => del(prefix + key, opened)),
  };
}

/** All that the signed-in user has waiting, on any topic. */
export async function unsentWork(): Promise<{ count: number; discard: () => Promise<void> }> {
  const keys = (await entriesUnder(userPrefix())).map(([key]) => key);
  return { count: keys.length, discard: () => attempt((opened) => delMany(keys, opened)) };
}

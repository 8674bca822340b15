import { useSyncExternalStore } from 'react';

interface Store<Value> {
  set(value: Value): void;
  useValue(): Value;
}

/** One value that any code may set and a component may show. */
export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, () => current),
  };
}

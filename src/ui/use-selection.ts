import { useReducer } from 'react';

/** One row's tick, which with `isRange` extends from the last one; or exactly the rows of these keys. */
export type Picking = { key: string; isRange: boolean } | string[];

export interface Selection<Item> {
  selected: Item[];
  /** Never changes, so it draws no memoised row again. */
  pick: (picking: Picking) => void;
}

interface State {
  keys: Set<string>;
  lastKey?: string;
}

/** Only rows that are shown count as selected, so no action touches what a filter hides. */
export function useSelection<Item>(shown: Item[], keyOf: (item: Item) => string): Selection<Item> {
  const [{ keys }, pick] = useReducer(
    (state: State, picking: Picking): State => {
      if (Array.isArray(picking)) return { keys: new Set(picking) };
      const order = shown.map(keyOf);
      const [here, last] = [order.indexOf(picking.key), order.indexOf(state.lastKey ?? '')];
      const there = picking.isRange && last >= 0 ? last : here;
      const next = new Set(state.keys);
      for (const key of order.slice(Math.min(here, there), Math.max(here, there) + 1)) {
        if (state.keys.has(picking.key)) next.delete(key);
        else next.add(key);
      }
      return { keys: next, lastKey: picking.key };
    },
    { keys: new Set<string>() },
  );
  return { selected: shown.filter((item) => keys.has(keyOf(item))), pick };
}

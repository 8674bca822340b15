import { useReducer } from 'react';
import type { Upload } from '#contract/uploads';

/** One row's tick, which with `isRange` extends from the last one; or exactly these rows. */
export type Picking = { id: string; isRange: boolean } | Upload[];

interface Selection {
  ids: Set<string>;
  lastId?: string;
}

/** Only rows that are shown count as selected, so no action touches what a filter hides. */
export function useSelection(shown: Upload[]): [Upload[], (picking: Picking) => void] {
  const [{ ids }, pick] = useReducer(
    (selection: Selection, picking: Picking): Selection => {
      if (Array.isArray(picking)) return { ids: new Set(picking.map(({ upload_que_id }) => upload_que_id)) };
      const order = shown.map(({ upload_que_id }) => upload_que_id);
      const [here, last] = [order.indexOf(picking.id), order.indexOf(selection.lastId ?? '')];
      const there = picking.isRange && last >= 0 ? last : here;
      const next = new Set(selection.ids);
      for (const id of order.slice(Math.min(here, there), Math.max(here, there) + 1)) {
        if (selection.ids.has(picking.id)) next.delete(id);
        else next.add(id);
      }
      return { ids: next, lastId: picking.id };
    },
    { ids: new Set<string>() },
  );
  return [shown.filter(({ upload_que_id }) => ids.has(upload_que_id)), pick];
}

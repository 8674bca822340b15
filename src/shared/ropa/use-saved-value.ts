import { useEffect, useRef, useState } from 'react';
import { ApiError } from '#src/lib/http';
import { toast } from '#src/ui/toast-store';
import { useUnsavedChanges } from '#src/ui/unsaved-changes';

const RETRY_MS = 5000;

type SaveState = { is: 'idle' | 'typing' | 'saving' | 'saved' } | { is: 'failed' | 'conflict'; message: string };

export interface SavedValue<Value> {
  /** What the user has entered, until the server has it; then the server's. */
  value: Value;
  state: SaveState;
  type: (value: Value) => void;
  save: (value: Value) => void;
  /** The two ways out of a conflict. */
  keepMine: () => void;
  discard: () => void;
}

const tidy = <Value>(value: Value): Value => (typeof value === 'string' ? (value.trim() as Value) : value);

/** One field that saves by itself. Saves go one at a time, each with the value that the user's change began from. */
export function useSavedValue<Value>(
  stored: Value,
  send: (value: Value, seen: Value | undefined) => Promise<unknown>,
): SavedValue<Value> {
  const [draft, setDraft] = useState<{ value: Value } | null>(null);
  const [state, setState] = useState<SaveState>({ is: 'idle' });
  const edit = useRef<{ seen: Value | undefined; latest: { value: Value } } | null>(null);
  const queue = useRef(Promise.resolve());
  const retry = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(retry.current), []);
  useUnsavedChanges(draft !== null && state.is !== 'saving');

  function enter(value: Value, is: 'typing' | 'saving'): { value: Value } {
    clearTimeout(retry.current);
    const latest = { value };
    edit.current = { seen: edit.current ? edit.current.seen : stored, latest };
    setDraft(latest);
    setState({ is });
    return latest;
  }

  function end(is: 'idle' | 'saved'): void {
    clearTimeout(retry.current);
    edit.current = null;
    setDraft(null);
    setState({ is });
  }

  function fail({ status, message, details }: ApiError, value: Value): void {
    setState({ is: details.code === 'conflict' ? 'conflict' : 'failed', message });
    // The user may have left the field, or the page, by now.
    toast('A change has not been saved', 'warning');
    if ((status ?? 500) >= 500) retry.current = setTimeout(() => save(value), RETRY_MS);
  }

  async function deliver(entered: { value: Value }): Promise<void> {
    const isLatest = (): boolean => edit.current?.latest === entered;
    if (!edit.current || !isLatest()) return;
    const value = tidy(entered.value);
    const hasChanged = value !== edit.current.seen;
    try {
      if (hasChanged) await send(value, edit.current.seen);
      edit.current.seen = value;
      if (isLatest()) end(hasChanged ? 'saved' : 'idle');
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isLatest()) fail(error, value);
    }
  }

  function save(value: Value): void {
    const entered = enter(value, 'saving');
    queue.current = queue.current.then(() => deliver(entered));
  }

  return {
    value: draft ? draft.value : stored,
    state,
    type: (value) => void enter(value, 'typing'),
    save,
    keepMine() {
      if (!edit.current) return;
      edit.current.seen = stored;
      save(edit.current.latest.value);
    },
    discard: () => end('idle'),
  };
}

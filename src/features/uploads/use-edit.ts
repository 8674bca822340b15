import { useQueryClient } from '@tanstack/react-query';
import pLimit from 'p-limit';
import { useRef, useState } from 'react';
import { explainConflict } from '#src/lib/conflict';
import { useUnsavedChanges } from '#src/ui/unsaved-changes';

/** Edits reach the server in the order in which they were made. */
export const inTurn = pLimit(1);

interface Draft {
  text: string;
  /** What the server held when this was typed. */
  over: string;
  state: 'typed' | 'sending' | 'saved' | 'failed';
  problem?: string;
}

export interface Edit {
  text: string;
  problem?: string;
  type: (text: string) => void;
  /** Saves the text given, or else whatever was typed since the last try: leaving a cell settles no conflict. */
  save: (text?: string) => void;
  refuse: (problem: string) => void;
  revert: () => void;
}

/**
 * One value that is edited in place. What a person typed stays on screen, whatever is fetched meanwhile, until the
 * server has it. No edit waits for the list to be fetched again, as a mutation would. `send` also gets the value
 * that the person saw before typing, unless they have been told that it has changed.
 */
export function useEdit(stored: string, send: (text: string, seen?: string) => Promise<unknown>): Edit {
  const client = useQueryClient();
  const [draft, setDraft] = useState<Draft>();
  if (draft?.state === 'saved' && (stored === draft.text || stored !== draft.over)) setDraft(undefined);
  useUnsavedChanges(draft?.state === 'failed');
  const seen = useRef<string | undefined>(stored);

  function begin(next: Draft): void {
    if (!draft) seen.current = stored;
    setDraft(next);
  }

  async function sendOverSeen(text: string): Promise<void> {
    await send(text, seen.current).catch(explainConflict(() => (seen.current = undefined)));
    seen.current = text;
  }

  async function save(text: string): Promise<void> {
    const sending: Draft = { text, over: stored, state: 'sending' };
    const end = (outcome: Partial<Draft>): void =>
      setDraft((current) => (current === sending ? { ...sending, ...outcome } : current));
    begin(sending);
    try {
      await inTurn(sendOverSeen, text);
      end({ state: 'saved' });
    } catch (error) {
      end({ state: 'failed', problem: error instanceof Error ? error.message : String(error) });
    }
    void client.invalidateQueries();
  }

  return {
    text: draft?.text ?? stored,
    problem: draft?.problem,
    type: (text) => begin({ text, over: stored, state: 'typed' }),
    save(text) {
      if (text !== undefined) void save(text);
      else if (draft?.state === 'typed') void save(draft.text.trim());
    },
    refuse: (problem) => begin({ text: '', over: stored, state: 'failed', problem }),
    revert: () => setDraft(undefined),
  };
}

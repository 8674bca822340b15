import { useQueryClient } from '@tanstack/react-query';
import pLimit from 'p-limit';
import { useState } from 'react';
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
  /** Saves the text given, or else whatever was typed. */
  save: (text?: string) => void;
  refuse: (problem: string) => void;
  revert: () => void;
}

/**
 * One value that is edited in place. What a person typed stays on screen, whatever is fetched meanwhile, until the
 * server has it. No edit waits for the list to be fetched again, as a mutation would.
 */
export function useEdit(stored: string, send: (text: string) => Promise<unknown>): Edit {
  const client = useQueryClient();
  const [draft, setDraft] = useState<Draft>();
  if (draft?.state === 'saved' && (stored === draft.text || stored !== draft.over)) setDraft(undefined);
  useUnsavedChanges(draft?.state === 'failed');

  async function save(text: string): Promise<void> {
    const sending: Draft = { text, over: stored, state: 'sending' };
    const end = (outcome: Partial<Draft>): void =>
      setDraft((current) => (current === sending ? { ...sending, ...outcome } : current));
    setDraft(sending);
    try {
      await inTurn(send, text);
      end({ state: 'saved' });
      void client.invalidateQueries();
    } catch (error) {
      end({ state: 'failed', problem: error instanceof Error ? error.message : String(error) });
    }
  }

  return {
    text: draft?.text ?? stored,
    problem: draft?.problem,
    type: (text) => setDraft({ text, over: stored, state: 'typed' }),
    save(text) {
      if (text !== undefined) void save(text);
      else if (draft?.state === 'typed' || draft?.state === 'failed') void save(draft.text.trim());
    },
    refuse: (problem) => setDraft({ text: '', over: stored, state: 'failed', problem }),
    revert: () => setDraft(undefined),
  };
}

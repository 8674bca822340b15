import { waitFor } from '@testing-library/react';
import { expect } from 'vitest';

/** Holds a call open until a step settles it. */
export function gate() {
  let waiting = [];
  return {
    hold: () => new Promise((release) => waiting.push(release)),
    clear: () => void (waiting = []),
    async settle(reply, calls = 1) {
      await waitFor(() => expect(waiting).toHaveLength(calls));
      for (const release of waiting.splice(0)) release(reply());
    },
  };
}

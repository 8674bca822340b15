import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { hasPassed } from '#src/lib/session';
import { Notice } from '#src/ui/notice';

/** A token is a secret that its user has seen, so it cannot be handed over as their work is. */
export function EndingTokens({ userId }: { userId: string | undefined }): ReactElement | null {
  const names = (useRead('/api/api_tokens/get_all', {}).data?.api_tokens ?? [])
    .filter(({ user_id, expires_at }) => user_id === userId && !(expires_at && hasPassed(expires_at)))
    .map(({ name }) => `“${name}”`);
  if (names.length === 0) return null;
  return (
    <Notice tone="warning">
      These API tokens stop working: {names.join(', ')}. A program that is to go on needs a token from a colleague.
    </Notice>
  );
}

import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { KNOCK_URLS } from '#src/lib/connectivity';
import { sessionActor } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';

const MESSAGES = {
  timedOut: 'The request timed out. Your network might be slow or the server might be down.',
  blocked:
    'There was a CORS issue or the request was blocked by your browser or network. Please allow access to the following URLs',
  unreachable: 'The API is unreachable. This could be a VPN or network restriction issue.',
};
const PROBLEMS = Object.keys(MESSAGES) as (keyof typeof MESSAGES)[];

export function ConnectionNotice(): ReactElement | null {
  const problem = useSelector(sessionActor(), (state) =>
    PROBLEMS.find((connection) => state.matches({ signedOut: { connection } })),
  );
  if (!problem) return null;
  return (
    <Notice tone="bad">
      <p>{MESSAGES[problem]}</p>
      {problem === 'blocked' && (
        <ul>
          {KNOCK_URLS.map((url) => (
            <li key={url}>{url}</li>
          ))}
        </ul>
      )}
      <Button $small onClick={() => sessionActor().send({ type: 'connection.check' })}>
        Check again
      </Button>
    </Notice>
  );
}

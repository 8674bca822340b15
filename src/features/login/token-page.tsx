import type { ReactElement } from 'react';
import { sessionActor } from '#src/lib/session';
import { rememberTarget } from '#src/lib/session-storage';
import { Arriving } from './arriving';
import { useArrival } from './use-arrival';

/** Somebody who is signed in already stays who they are, and only follows the redirect. */
export function TokenPage(): ReactElement {
  useArrival(({ hash }) => {
    // After the #, the token reaches no proxy's log.
    const fields = new URLSearchParams(hash.slice(1));
    const origin = document.referrer && new URL(document.referrer).origin;
    rememberTarget(fields.get('redirect') ?? '/');
    sessionActor().send({ type: 'handover', handover: { token: fields.get('token') ?? '', origin } });
    return '/login';
  });
  return <Arriving />;
}

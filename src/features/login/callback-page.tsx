import type { ReactElement } from 'react';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import type { ProviderReturn } from '#machines/session/setup';
import { call } from '#src/lib/api';
import { takeReturn } from '#src/lib/provider-visit';
import { sessionActor } from '#src/lib/session';
import { toast } from '#src/ui/toast-store';
import { Arriving } from './arriving';
import { SECURITY_PATH } from './paths';
import { useArrival } from './use-arrival';

async function link(answer: ProviderReturn): Promise<void> {
  if ('refusal' in answer) return toast(answer.refusal, 'warning');
  await call('/auth/link_identity', answer).then(
    () => toast(`You can now log in with ${PROVIDER_NAMES[answer.provider]}`),
    ({ message }: Error) => toast(message, 'warning'),
  );
}

/** Where Google and Microsoft send the browser back to. */
export function CallbackPage(): ReactElement {
  useArrival(({ search }) => {
    const { purpose, answer } = takeReturn(new URLSearchParams(search));
    if (purpose === 'link') return link(answer).then(() => SECURITY_PATH);
    sessionActor().send({ type: 'provider.returned', answer });
    return '/login';
  });
  return <Arriving />;
}

import { unsentWork } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { toast } from '#src/ui/toast-store';

/** For a user who no longer exists, and whose unsent work could never be delivered. */
export async function logOutForGood(farewell: string): Promise<void> {
  await (await unsentWork()).discard();
  sessionActor().send({ type: 'logout' });
  toast(farewell);
}

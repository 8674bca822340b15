import { unsentWork } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { confirm, html } from '#src/ui/confirm-store';
import { confirmDiscard } from '#src/ui/unsaved-changes';

/** Logging out leaves nothing in this browser, so it warns first of work that the server does not have. */
export async function logOut(): Promise<void> {
  const unsent = await unsentWork();
  const leave = (confirmed: boolean): void => {
    if (!confirmed) return;
    sessionActor().send({ type: 'logout' });
    void unsent.discard();
  };
  if (unsent.count === 0) return confirmDiscard(leave);
  confirm({
    txt: html`Some of your work on an assessment has not reached the server yet. If you log out now, it will be lost.`,
    icon: 'warning',
    confirmBtnLabel: 'Log out and lose it',
    cancelBtnLabel: 'Stay logged in',
    cb: leave,
  });
}

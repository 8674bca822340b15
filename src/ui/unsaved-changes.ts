import { useEffect } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { confirm, html } from './confirm-store';

const unsaved = new Set<symbol>();

/** Marks the caller as holding work that leaving would lose. */
export function useUnsavedChanges(hasChanges: boolean): void {
  useEffect(() => {
    if (!hasChanges) return undefined;
    const holder = Symbol();
    unsaved.add(holder);
    return () => void unsaved.delete(holder);
  }, [hasChanges]);
}

/** For a navigation that follows a save, which comes before the form has been drawn as saved. */
export const AFTER_SAVING = { state: { isSaved: true } };

export function confirmDiscard(cb: (confirmed: boolean) => void): void {
  if (unsaved.size === 0) cb(true);
  else
    confirm({
      txt: html`You have unsaved changes. If you go on, they will be lost.`,
      icon: 'warning',
      confirmBtnLabel: 'Discard changes',
      cancelBtnLabel: 'Keep editing',
      cb,
    });
}

/** Used once, by the app's shell: the router allows only one blocker. */
export function useUnsavedChangesPrompt(): void {
  const blocker = useBlocker(({ currentLocation, nextLocation, historyAction }) => {
    // The mark stays in the history entry, and means nothing to someone who comes back to it.
    const isSaved =
      historyAction !== NavigationType.Pop &&
      (nextLocation.state as Partial<typeof AFTER_SAVING.state> | null)?.isSaved;
    return unsaved.size > 0 && !isSaved && currentLocation.pathname !== nextLocation.pathname;
  });
  useEffect(() => {
    if (blocker.state === 'blocked') confirmDiscard((confirmed) => (confirmed ? blocker.proceed() : blocker.reset()));
  }, [blocker]);
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (unsaved.size > 0) event.preventDefault();
    };
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);
}

import { useEffect, useRef, type RefObject } from 'react';

/** Lends the keyboard's focus to a button for a while, if that button is showing, and then gives it back. */
export function useFocusWhile(isWanted: boolean): RefObject<HTMLButtonElement | null> {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const lender = document.activeElement as HTMLElement | null;
    if (!isWanted || !ref.current?.offsetParent) return undefined;
    ref.current.focus();
    return () => lender?.focus({ preventScroll: true });
  }, [isWanted]);
  return ref;
}

import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { answerControlIn } from './focus-answer';

function focusIn(box: HTMLElement | null): void {
  if (!box) return;
  if (!box.contains(document.activeElement)) answerControlIn(box)?.focus({ preventScroll: true });
  box.scrollIntoView({ block: 'nearest' });
  document.activeElement?.scrollIntoView({ block: 'nearest' });
}

/** Brings a box into view, and focuses its control. */
export function useFocusOnArrival<Box extends HTMLElement>(): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const location = useLocation();
  // At once, so that the very next key lands there.
  useLayoutEffect(() => focusIn(box.current), []);
  // A new address makes the app go to the top before the paint, and take the focus after it. Each is undone in turn.
  useLayoutEffect(() => queueMicrotask(() => focusIn(box.current)), [location]);
  useEffect(() => queueMicrotask(() => focusIn(box.current)), [location]);
  return box;
}

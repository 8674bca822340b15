import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

function focusIn(box: HTMLElement | null, selectors: string[]): void {
  if (!box) return;
  if (!box.contains(document.activeElement)) {
    const targets = selectors.map((selector) => box.querySelector<HTMLElement>(selector));
    targets.find(Boolean)?.focus({ preventScroll: true });
  }
  box.scrollIntoView({ block: 'nearest' });
  document.activeElement?.scrollIntoView({ block: 'nearest' });
}

/** Brings a box into view, and focuses what the first selector to match finds in it. */
export function useFocusOnArrival<Box extends HTMLElement>(...selectors: string[]): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const { current: wanted } = useRef(selectors);
  const location = useLocation();
  // At once, so that the very next key lands there.
  useLayoutEffect(() => focusIn(box.current, wanted), [wanted]);
  // And again after the shell, which answers a new address by going to the top.
  useEffect(() => queueMicrotask(() => focusIn(box.current, wanted)), [wanted, location]);
  return box;
}

import { useEffect, type RefObject } from 'react';

/** What now stands where the node stood. */
function heirOf(node: Node, records: MutationRecord[]): HTMLElement | undefined {
  const removal = records.find(({ removedNodes }) => [...removedNodes].some((removed) => removed.contains(node)));
  return [removal?.nextSibling, removal?.previousSibling, removal?.target].find(
    (near): near is HTMLElement => near instanceof HTMLElement && near.isConnected && near.offsetParent !== null,
  );
}

function focusQuietly(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** When the focused control goes, as a deleted row's button does, the focus passes to its neighbour and not to nothing. */
export function useKeptFocus(main: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const page = main.current;
    if (!page) return undefined;
    let holder: HTMLElement | undefined;
    let isLost = false;
    const remember = ({ target }: FocusEvent): void => {
      holder = target instanceof HTMLElement ? target : undefined;
      isLost = false;
    };
    const observer = new MutationObserver((records) => {
      if (holder && !holder.isConnected) [holder, isLost] = [heirOf(holder, records) ?? page, true];
      // An open dialog still has the focus, until it closes and finds its opener gone.
      if (holder && isLost && document.activeElement === document.body) focusQuietly(holder);
    });
    page.addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      page.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, [main]);
}

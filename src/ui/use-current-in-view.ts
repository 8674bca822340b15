import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

/** For a row of links that scrolls sideways on a phone. */
export function useCurrentInView(): RefObject<HTMLDivElement | null> {
  const row = useRef<HTMLDivElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>('[aria-current=page]');
    if (row.current && current)
      row.current.scrollLeft = current.offsetLeft - (row.current.clientWidth - current.offsetWidth) / 2;
  }, [pathname]);
  return row;
}

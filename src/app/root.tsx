import { Suspense, useLayoutEffect, useRef, type ReactElement } from 'react';
import { Outlet, useLocation, type Location } from 'react-router-dom';

const keepsScroll = ({ state }: Location): boolean => Boolean((state as { keepsScroll?: boolean } | null)?.keepsScroll);

export function Root(): ReactElement {
  const location = useLocation();
  const previous = useRef(location);
  useLayoutEffect(() => {
    // Following a quote, or coming back from it, changes the address too, but goes nowhere.
    const staysPut = previous.current.pathname === location.pathname && [previous.current, location].some(keepsScroll);
    if (!staysPut) window.scrollTo(0, 0);
    previous.current = location;
  }, [location]);
  return (
    <Suspense>
      <Outlet />
    </Suspense>
  );
}

import { Suspense, useLayoutEffect, type ReactElement } from 'react';
import { Outlet, useLocation } from 'react-router-dom';

export function Root(): ReactElement {
  const location = useLocation();
  useLayoutEffect(() => {
    // Following a quote changes the address too, but goes nowhere.
    if (!(location.state as { keepsScroll?: boolean } | null)?.keepsScroll) window.scrollTo(0, 0);
  }, [location]);
  return (
    <Suspense>
      <Outlet />
    </Suspense>
  );
}

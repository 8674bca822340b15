import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { isLeaving } from '#src/lib/is-leaving';

const KEY = 'proviso.last-list';

interface WayBack {
  to: string;
  label: string;
}

/** The way back from an entity: the list as it was left, with its page and filters. */
export function backToList(otherwise: WayBack = { to: '/dpas', label: 'DPAs' }): WayBack {
  return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as WayBack | null) ?? otherwise;
}

/** Makes this screen the one to which an entity's page leads back. */
export function useWayBack(label: string): void {
  const { pathname, search } = useLocation();
  useEffect(
    () => sessionStorage.setItem(KEY, JSON.stringify({ to: pathname + search, label })),
    [pathname, search, label],
  );
}

/** A fresh visit gets `pageIdx=1`. Coming back from an entity finds it there already, and so keeps its address. */
export function useListAddress(label: string): void {
  const [params, setParams] = useSearchParams();
  const { pathname } = useLocation();
  useWayBack(label);
  useEffect(() => {
    if (!params.has('pageIdx') && !isLeaving(pathname)) setParams([...params, ['pageIdx', '1']], { replace: true });
  }, [params, setParams, pathname]);
}

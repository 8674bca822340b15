import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

const KEY = 'proviso.entity-list';

/** The way back from an entity: the list as it was left, with its page and filters. */
export function backToList(): { to: string; label: string } {
  return { to: `/dpas${sessionStorage.getItem(KEY) ?? ''}`, label: 'DPAs' };
}

/** A fresh visit gets `pageIdx=1`. Coming back from an entity finds it there already, and so keeps its address. */
export function useListAddress(): void {
  const [params, setParams] = useSearchParams();
  const { search } = useLocation();
  useEffect(() => {
    if (params.has('pageIdx')) sessionStorage.setItem(KEY, search);
    else setParams([...params, ['pageIdx', '1']], { replace: true });
  }, [params, search, setParams]);
}

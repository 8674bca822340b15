import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router-dom';

/**
 * For a page whose address holds something that works once. `use` says where to go on to, which takes this address's
 * place in the browser's history.
 */
export function useArrival(use: (location: Location) => string | Promise<string>): void {
  const location = useLocation();
  const navigate = useNavigate();
  const hasArrived = useRef(false);
  useEffect(() => {
    if (hasArrived.current) return;
    hasArrived.current = true;
    void Promise.resolve(use(location)).then((next) => navigate(next, { replace: true }));
  });
}

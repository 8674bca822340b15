import { useOutletContext } from 'react-router-dom';
import type { Incident } from '#contract/incidents';
import { useCan } from '#src/lib/session';

export const useIncident = (): Incident => useOutletContext<Incident>();

export function useCanChange(): boolean {
  const { closed_at } = useIncident();
  return useCan('user') && !closed_at;
}

import { useOutletContext } from 'react-router-dom';
import type { EntityInfo } from '#contract/entities';

/** The entity whose tab this is. */
export function useEntity(): EntityInfo {
  return useOutletContext<EntityInfo>();
}

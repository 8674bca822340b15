import { useSearchParams } from 'react-router-dom';
import { ROPA_SORTS, type RecordQuery } from '#contract/ropa';
import { useListParams, useSort, type ListParams } from '#src/lib/use-list-params';

export interface RecordParams extends ListParams {
  filter: Pick<RecordQuery, 'txt' | 'userRole' | 'sortBy'>;
  isFiltered: boolean;
}

export function useRecordParams(): RecordParams {
  const params = useListParams();
  const sortBy = useSort(ROPA_SORTS);
  const { txt } = params;
  const [search] = useSearchParams();
  const userRole = (['Controller', 'Processor', 'Undefined'] as const).find((role) => role === search.get('userRole'));
  return { ...params, filter: { txt, userRole, sortBy }, isFiltered: Boolean(txt || userRole) };
}

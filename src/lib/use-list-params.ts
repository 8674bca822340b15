import { useSearchParams } from 'react-router-dom';
import { DEFAULT_RECORDS_PER_PAGE, MAX_PAGE, MAX_RECORDS_PER_PAGE } from '#contract/rules/limits';

/** An empty value leaves the address. Any change but the page's goes back to the first page. */
export type ChangeParams = (
  changes: Record<string, string | number | string[]>,
  options?: { replace: boolean },
) => void;

export interface Paging {
  /** From 1. */
  page: number;
  recordsPerPage: number;
}

export interface ListParams extends Paging {
  txt: string;
  change: ChangeParams;
  /** Takes every filter, and the order, out of the address. */
  clear: () => void;
}

export function positiveInteger(text: string | null): number | undefined {
  return text && /^\d+$/.test(text) && Number(text) > 0 ? Number(text) : undefined;
}

export function usePaging(): Paging {
  const [params] = useSearchParams();
  return {
    page: Math.min(positiveInteger(params.get('page')) ?? 1, MAX_PAGE),
    recordsPerPage: Math.min(
      positiveInteger(params.get('recordsPerPage')) ?? DEFAULT_RECORDS_PER_PAGE,
      MAX_RECORDS_PER_PAGE,
    ),
  };
}

/** The first of `sorts` is the default. */
export function useSort<Sort extends string>(sorts: readonly [Sort, ...Sort[]]): Sort {
  const [params] = useSearchParams();
  return sorts.find((sort) => sort === params.get('sortBy')) ?? sorts[0];
}

/** A list's page, order and filter live in the URL. */
export function useListParams(): ListParams {
  const [params, setParams] = useSearchParams();
  return {
    ...usePaging(),
    txt: (params.get('txt') ?? '').replace(/\p{Cc}/gu, ' ').slice(0, 200),
    change(changes, options = { replace: 'txt' in changes || 'name' in changes }) {
      const next = new URLSearchParams(params);
      for (const [name, value] of Object.entries<string | number | string[]>({ page: 1, ...changes })) {
        next.delete(name);
        for (const each of [value].flat()) if (each !== '') next.append(name, String(each));
      }
      setParams(next, options);
    },
    clear: () => setParams({}),
  };
}

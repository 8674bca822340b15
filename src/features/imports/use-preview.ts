import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';

/** The server keeps nothing between calls: each one carries the file and every choice. */
export function usePreview<Preview>(choices: object, load: () => Promise<Preview>): UseQueryResult<Preview> {
  return useQuery({
    queryKey: ['import', useId(), choices],
    queryFn: load,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
}

/** A form's fields are text, so a table of choices is sent as `key=value,key=value`. */
export const pairs = (table: Record<string, string> = {}): string =>
  Object.entries(table)
    .map((pair) => pair.join('='))
    .join(',');

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';
import { Skeleton } from './progress';

/** A skeleton, then the data or the error with a retry. A failed refetch leaves what was loaded on screen. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Skeleton />;
  return (
    <Notice tone="bad">
      <p>{query.error.message}</p>
      <Button $small onClick={() => void query.refetch()}>
        Try again
      </Button>
    </Notice>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';
import { Skeleton } from './progress';

export function LoadFailure({ onRetry, children }: { onRetry: () => void; children: ReactNode }): ReactElement {
  return (
    <Notice tone="bad">
      <p>{children}</p>
      <Button $small onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}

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
  return <LoadFailure onRetry={() => void query.refetch()}>{query.error.message}</LoadFailure>;
}

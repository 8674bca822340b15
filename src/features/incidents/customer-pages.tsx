import { useIsFetching } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useListParams } from '#src/lib/use-list-params';
import { PageLinks } from '#src/shared/list-pages';
import { TextFilter } from '#src/ui/filters';
import { Card, Muted } from '#src/ui/layout';

/** Fewer than this are taken in at a glance. */
const FILTER_FROM = 8;

/** A table of customers between its name filter and its page links. `total` is of those that match. */
export function CustomerPages({ total, children }: { total: number; children: ReactNode }): ReactElement {
  const { txt, change } = useListParams();
  const isFetching = useIsFetching() > 0;
  return (
    <>
      {(txt !== '' || total >= FILTER_FROM) && <TextFilter value={txt} onChange={(text) => change({ txt: text })} />}
      {total > 0 ? (
        children
      ) : (
        <Card $padded>
          <Muted>No customer here has this name.</Muted>
        </Card>
      )}
      <PageLinks total={total} isStale={isFetching} />
    </>
  );
}

import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { DEFAULT_LIST, ITEM_LIST_IDS, ITEM_LISTS } from '#contract/rules/action-items';
import { useRead } from '#src/lib/queries';
import { NotFoundPage } from '#src/shared/not-found-page';
import { PageHeading } from '#src/ui/page';
import { PageWithNav } from '#src/ui/side-nav';
import { ItemList } from './item-list';
import { ListChoice } from './list-choice';

export function ActionItemsPage(): ReactElement {
  const { flagType } = useParams();
  const overview = useRead('/api/action_items/get_counts', {}).data;
  if (!flagType) return <Navigate to={`/action-items/${DEFAULT_LIST}?page=0`} replace />;
  const list = ITEM_LIST_IDS.find((id) => id === flagType);
  if (!list) return <NotFoundPage />;
  return (
    <PageWithNav>
      <PageHeading
        title="Action Items"
        section={ITEM_LISTS[list].name}
        caption="What needs doing. An item closes by itself once its cause has gone."
      />
      <ListChoice current={list} counts={overview?.counts} />
      <ItemList key={list} list={list} people={overview?.people ?? []} />
    </PageWithNav>
  );
}

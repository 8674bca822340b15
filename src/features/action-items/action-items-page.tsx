import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { DEFAULT_LIST, ITEM_LIST_IDS, ITEM_LISTS } from '#contract/rules/action-items';
import { useRead } from '#src/lib/queries';
import { NotFoundPage } from '#src/shared/not-found-page';
import { PageBody, PageHeading } from '#src/ui/page';
import { media, space } from '#src/ui/theme';
import { ItemList } from './item-list';
import { ListChoice } from './list-choice';

const Body = styled(PageBody)`
  display: grid;
  grid-template-columns: ${space(64)} minmax(0, 1fr);
  align-items: start;
  max-width: ${space(330)};
  > :first-child {
    grid-column: 1 / -1;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

export function ActionItemsPage(): ReactElement {
  const { flagType } = useParams();
  const overview = useRead('/api/action_items/get_counts', {}).data;
  if (!flagType) return <Navigate to={`/action-items/${DEFAULT_LIST}?page=0`} replace />;
  const list = ITEM_LIST_IDS.find((id) => id === flagType);
  if (!list) return <NotFoundPage />;
  return (
    <Body>
      <PageHeading
        title="Action Items"
        section={ITEM_LISTS[list].name}
        caption="What needs doing. An item closes by itself once its cause has gone."
      />
      <ListChoice current={list} counts={overview?.counts} />
      <ItemList key={list} list={list} people={overview?.people ?? []} />
    </Body>
  );
}

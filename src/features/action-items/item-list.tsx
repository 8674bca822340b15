import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Person } from '#contract/action-items';
import { ITEM_KINDS, ITEM_LISTS, type ItemListId } from '#contract/rules/action-items';
import { useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { useWayBack } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches, TextFilter } from '#src/ui/filters';
import { Card } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { TabButtons } from '#src/ui/tab-buttons';
import { ItemTable } from './item-table';

const STATES = ['Open', 'Dismissed'] as const;

function NoItems({ dismissed }: { dismissed: boolean }): ReactElement {
  return (
    <EmptyState icon={CircleCheck} title={dismissed ? 'Nothing is dismissed' : 'Nothing to do here'}>
      {dismissed
        ? 'A dismissed item waits here with its reason, and opens again if its cause changes.'
        : 'This list has no open items.'}
    </EmptyState>
  );
}

export function ItemList({ list, people }: { list: ItemListId; people: Person[] }): ReactElement {
  const { name, desc } = ITEM_LISTS[list];
  const params = useListParams();
  const { page, recordsPerPage, txt, change } = params;
  const dismissed = useSearchParams()[0].get('state') === 'Dismissed';
  const query = useRead(
    '/api/action_items/get_list',
    { list, dismissed, txt, page, recordsPerPage },
    { keepPrevious: true },
  );
  useWayBack('Action Items');
  return (
    <Section title={name} caption={desc}>
      <TabButtons
        label="State"
        values={STATES}
        current={dismissed ? 'Dismissed' : 'Open'}
        onChoose={(state) => change({ state })}
      />
      <TextFilter value={txt} onChange={(text) => change({ txt: text })} />
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              {txt ? <NoMatches noun="item" onClear={() => change({ txt: '' })} /> : <NoItems dismissed={dismissed} />}
            </Card>
          ) : (
            <>
              <ItemTable label={name} items={items} people={people} namesKind={!(list in ITEM_KINDS)} />
              <ListPages params={params} total={total} isStale={query.isPlaceholderData} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

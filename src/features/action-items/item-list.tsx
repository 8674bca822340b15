import { CircleCheck, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Person } from '#contract/action-items';
import { ITEM_KINDS, ITEM_LISTS, type ItemListId } from '#contract/rules/action-items';
import { useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { NameFilter } from '#src/shared/entity-filters/name-filter';
import { useWayBack } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { EmptyState } from '#src/ui/empty-state';
import { Card } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { TabButtons } from '#src/ui/tab-buttons';
import { ItemTable } from './item-table';

const STATES = ['Open', 'Dismissed'] as const;

function NoItems({ txt, dismissed }: { txt: string; dismissed: boolean }): ReactElement {
  if (txt)
    return (
      <EmptyState icon={SearchX} title="Nothing matches">
        No item in this list has that name.
      </EmptyState>
    );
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
  const params = useListParams(['urgency']);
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
      <NameFilter txt={txt} change={change} />
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <Card>
              <NoItems txt={txt} dismissed={dismissed} />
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

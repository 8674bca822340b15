import { useState, type ReactElement } from 'react';
import type { ItemCounts } from '#contract/action-items';
import { ITEM_KIND_IDS, ITEM_KINDS, ITEM_LISTS, type ItemListId } from '#contract/rules/action-items';
import { FLAG_LEVELS, LEVEL_LABELS } from '#contract/rules/flags';
import { Button } from '#src/ui/button';
import { SideNav, type NavGroup } from '#src/ui/side-nav';

const GROUPS: { title: string; lists: ItemListId[] }[] = [
  { title: 'Across all lists', lists: ['all', 'due', 'mine'] },
  ...FLAG_LEVELS.toReversed().map((level) => ({
    title: `${LEVEL_LABELS[level]} priority`,
    lists: ITEM_KIND_IDS.filter((kind) => ITEM_KINDS[kind].priority === level),
  })),
];

export function ListChoice({ current, counts }: { current: ItemListId; counts?: ItemCounts }): ReactElement {
  const [showsEmpty, setShowsEmpty] = useState(false);
  const isShown = (id: ItemListId): boolean =>
    showsEmpty || id === current || !(id in ITEM_KINDS) || Boolean(counts?.[id]);
  const groups = GROUPS.map(({ title, lists }): NavGroup => ({
    title,
    links: lists
      .filter(isShown)
      .map((id) => ({ to: `/action-items/${id}`, label: ITEM_LISTS[id].name, count: counts?.[id] })),
  }));
  return (
    <SideNav label="Lists of action items" groups={groups}>
      <Button $small $look="quiet" onClick={() => setShowsEmpty(!showsEmpty)}>
        {showsEmpty ? 'Hide' : 'Show'} empty lists
      </Button>
    </SideNav>
  );
}

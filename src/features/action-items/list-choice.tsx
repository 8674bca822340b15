import { useState, type ReactElement } from 'react';
import { NavLink, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { ItemCounts } from '#contract/action-items';
import { ITEM_KIND_IDS, ITEM_KINDS, ITEM_LISTS, type ItemListId } from '#contract/rules/action-items';
import { FLAG_LEVELS, LEVEL_LABELS } from '#contract/rules/flags';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { SideNav } from '#src/ui/side-nav';
import { color, media, space } from '#src/ui/theme';

const GROUPS: { title: string; lists: ItemListId[] }[] = [
  { title: 'Across all lists', lists: ['all', 'due', 'mine'] },
  ...FLAG_LEVELS.toReversed().map((level) => ({
    title: `${LEVEL_LABELS[level]} priority`,
    lists: ITEM_KIND_IDS.filter((kind) => ITEM_KINDS[kind].priority === level),
  })),
];

const Links = styled(SideNav)`
  a {
    display: flex;
    justify-content: space-between;
    gap: ${space(2)};
  }
  a span {
    font-variant-numeric: tabular-nums;
  }
  button {
    align-self: flex-start;
    margin: ${space(0, 1)};
    color: ${color.muted};
  }
  ${media.narrow} {
    display: none;
  }
`;

const Dropdown = styled(Select)`
  display: none;
  ${media.narrow} {
    display: block;
  }
`;

/** Beside the list on a wide screen, and above it on a narrow one. */
export function ListChoice({ current, counts }: { current: ItemListId; counts?: ItemCounts }): ReactElement {
  const [showsEmpty, setShowsEmpty] = useState(false);
  const navigate = useNavigate();
  const isShown = (id: ItemListId): boolean =>
    showsEmpty || id === current || !(id in ITEM_KINDS) || Boolean(counts?.[id]);
  const shown = GROUPS.map(({ title, lists }) => ({ title, lists: lists.filter(isShown) })).filter(
    ({ lists }) => lists.length > 0,
  );
  return (
    <div>
      <Links aria-label="Lists of action items">
        {shown.map(({ title, lists }) => (
          <div key={title}>
            <p>{title}</p>
            {lists.map((id) => (
              <NavLink key={id} to={`/action-items/${id}`}>
                {ITEM_LISTS[id].name} <span>{counts?.[id].toLocaleString('en')}</span>
              </NavLink>
            ))}
          </div>
        ))}
        <Button $small $look="quiet" onClick={() => setShowsEmpty(!showsEmpty)}>
          {showsEmpty ? 'Hide' : 'Show'} empty lists
        </Button>
      </Links>
      <Dropdown
        aria-label="List"
        value={current}
        onChange={({ target }) => void navigate(`/action-items/${target.value}`)}
      >
        {GROUPS.map(({ title, lists }) => (
          <optgroup key={title} label={title}>
            {lists.map((id) => (
              <option key={id} value={id}>
                {ITEM_LISTS[id].name} {counts && `(${counts[id]})`}
              </option>
            ))}
          </optgroup>
        ))}
      </Dropdown>
    </div>
  );
}

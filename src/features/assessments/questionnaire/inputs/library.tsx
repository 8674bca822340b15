import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Item, Option } from '#contract/questionnaire';
import { Stack } from '#src/ui/layout';
import { color, hairline, radius, space } from '#src/ui/theme';
import { Ticks } from './tick';

const Shelf = styled(Stack).attrs({ $gap: 1 })`
  max-height: ${space(80)};
  padding: ${space(3)};
  overflow-y: auto;
  background: ${color.paper};
  border: ${hairline};
  border-radius: ${radius.control};
  label {
    background: ${color.surface};
  }
`;

interface Props {
  picks: Option[];
  /** The loop items that the list is about, such as the risk that measures are picked for. */
  within: Item[];
  items: Item[];
  onAdd: (item: Item) => void;
  onRemove: (item: Item) => void;
}

function bestFirst(picks: Option[], within: Item[]): Option[] {
  const suiting = picks.filter(({ suits }) => within.some(({ pick }) => pick && suits?.includes(pick)));
  return [
    ...suiting.map((option) => ({ ...option, group: 'Usual in this case' })),
    ...picks.filter((option) => !suiting.includes(option)).map((option) => ({ group: 'Library', ...option })),
  ];
}

/** A pick's item takes the pick's id, so ticking it again brings back all that was answered about it. */
export function Library({ picks, within, items, onAdd, onRemove }: Props): ReactElement {
  return (
    <Shelf as="fieldset" aria-label="Library">
      <Ticks
        options={bestFirst(picks, within)}
        propsOf={({ id, label }) => {
          const item = items.find((each) => (each.pick ?? each.id) === id);
          return { checked: Boolean(item), onChange: () => (item ? onRemove(item) : onAdd({ id, label, pick: id })) };
        }}
      />
    </Shelf>
  );
}

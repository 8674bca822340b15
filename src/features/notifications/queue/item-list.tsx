import { Braces, MailX } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { QueueItem } from '#contract/notifications-queue';
import { OPEN_STATES } from '#contract/rules/notifications';
import { LookBadge, StateBadge } from '#src/shared/email-state';
import { Card } from '#src/ui/layout';
import { color, hairline, media, space } from '#src/ui/theme';
import { useLifecycle } from '../lifecycle';

const List = styled(Card)`
  overflow: hidden auto;
  li + li {
    border-top: ${hairline};
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space(2)};
    width: 100%;
    padding: ${space(3, 4)};
    font-weight: 550;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  button:hover {
    background: ${color.paper};
  }
  button[aria-current='true'] {
    background: ${color.accentWash};
    box-shadow: inset 3px 0 ${color.accentDeep};
  }
  ${media.narrow} {
    max-height: ${space(60)};
  }
`;

/** Whatever most needs a person. */
function ItemBadge({ item }: { item: QueueItem }): ReactElement {
  const states = Object.values(item.recipient_list).map(({ state }) => state);
  const state = OPEN_STATES.findLast((open) => states.includes(open));
  if (!state) return <LookBadge look={['warning', MailX]}>No email</LookBadge>;
  if (state === 'held' && item.preview.unfilled.length > 0)
    return <LookBadge look={['warning', Braces]}>Has blanks</LookBadge>;
  return <StateBadge state={state} />;
}

export function ItemList({ items }: { items: QueueItem[] }): ReactElement {
  const { state, send } = useLifecycle();
  return (
    <List as="ul" aria-label="Queue">
      {items.map((item) => (
        <li key={item.entity_id}>
          <button
            type="button"
            aria-current={item.entity_id === state.context.selected}
            onClick={() => send({ type: 'item.select', entityId: item.entity_id })}
          >
            {item.entity_name} <ItemBadge item={item} />
          </button>
        </li>
      ))}
    </List>
  );
}

import { useLayoutEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Notification } from '#contract/notifications';
import { useRead } from '#src/lib/queries';
import { usePaging } from '#src/lib/use-list-params';
import { PageLinks } from '#src/shared/list-pages';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { media, radius, space, tones } from '#src/ui/theme';
import { GoLiveWarnings } from '../go-live/go-live-warnings';
import { useLifecycle } from '../lifecycle';
import { MailStatus } from '../mail/mail-status';
import { NoAddressNotice } from '../recipients/no-address-notice';
import { ItemList } from './item-list';
import { ItemPanel } from './item-panel';
import { SendBar } from './send-bar';

const ListAndItem = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  align-items: start;
  gap: ${space(4)};
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

/** However many there are, they read as one block. */
const Warnings = styled.div`
  padding: ${space(1)};
  background: ${tones.warning.wash};
  border-radius: ${radius.card};
  &:empty {
    display: none;
  }
  div {
    row-gap: ${space(0.5)};
  }
`;

export function QueueStep({ notification }: { notification: Notification }): ReactElement {
  const { state, send } = useLifecycle();
  const query = useRead(
    '/api/notification/que_get',
    { notification_id: notification.notification_id, function: 'que', ...usePaging() },
    { keepPrevious: true },
  );
  const items = query.data?.notification_que_list;
  const selected = items?.find(({ entity_id }) => entity_id === state.context.selected);
  useLayoutEffect(() => {
    if (items) send({ type: 'queue.listed', entityIds: items.map(({ entity_id }) => entity_id) });
  }, [send, items]);

  return (
    <Stack>
      <SendBar notification={notification} />
      <Warnings>
        <MailStatus />
        <GoLiveWarnings notification={notification} />
        <NoAddressNotice entities={query.data?.without_address ?? []} />
      </Warnings>
      <Loaded query={query}>
        {({ notification_que_list, total }) => (
          <ListAndItem>
            <Stack $gap={2}>
              <ItemList items={notification_que_list} />
              <PageLinks total={total} />
            </Stack>
            {selected && <ItemPanel key={selected.entity_id} notification={notification} item={selected} />}
          </ListAndItem>
        )}
      </Loaded>
    </Stack>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#contract/calls';
import type { Notification } from '#contract/notifications';
import { useRead } from '#src/lib/queries';

const GO_LIVE = '/api/notification/get_go_live';

export type GoLive = Output<typeof GO_LIVE>;

export const hasGoLive = ({ notification_category }: Notification): boolean =>
  notification_category === 'new_subprocessor';

export function useGoLive(notification: Notification): UseQueryResult<GoLive> {
  return useRead(GO_LIVE, { notification_id: notification.notification_id }, { enabled: hasGoLive(notification) });
}

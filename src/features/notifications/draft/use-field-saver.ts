import { useRef } from 'react';
import type { Input } from '#contract/calls';
import type { DraftField, DraftFields, Notification } from '#contract/notifications';
import { call } from '#src/lib/api';
import { explainConflict } from '#src/lib/conflict';

const EDIT = '/api/notification/setup_edit_notification';

type Values = Partial<Record<DraftField, unknown>>;

/** Saves each field that has changed by a call of its own, so that two people can work on different ones. */
export function useFieldSaver(
  notification: Notification,
  shown: Partial<DraftFields>,
): (values: Partial<DraftFields>) => Promise<void> {
  const typed = useRef<Values>({ ...shown });
  const stored = useRef<Values>({ ...notification });

  return async (values) => {
    for (const field of Object.keys(values) as DraftField[]) {
      if (JSON.stringify(values[field]) === JSON.stringify(typed.current[field])) continue;
      const edit = {
        notification_id: notification.notification_id,
        field_to_update: field,
        update_info: values[field],
        previous_data: stored.current[field],
      };
      const { saved } = await call(EDIT, edit as Input<typeof EDIT>).catch(
        explainConflict(() => (stored.current[field] = undefined)),
      );
      stored.current[field] = saved;
      typed.current[field] = values[field];
    }
  };
}

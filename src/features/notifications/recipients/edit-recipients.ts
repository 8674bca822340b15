import type { Input } from '#contract/calls';
import type { Task } from '#machines/notification';
import { call } from '#src/lib/api';

const EDIT = '/api/notification/recipients_edit';

export const editRecipients =
  (edit: Input<typeof EDIT>): Task =>
  () =>
    call(EDIT, edit);

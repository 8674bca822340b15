import type { Input } from '#contract/calls';
import type { Task } from '#machines/notification';
import { call } from '#src/lib/api';

const EDIT = '/api/notification/que_edit_item';
const SEND = '/api/notification/send_que_add';
const RESOLVE = '/api/notification/resolve_email';

export const editItem =
  (edit: Input<typeof EDIT>): Task =>
  () =>
    call(EDIT, edit);
export const sendMail =
  (order: Input<typeof SEND>): Task =>
  () =>
    call(SEND, order);
export const resolveEmail =
  (decision: Input<typeof RESOLVE>): Task =>
  () =>
    call(RESOLVE, decision);

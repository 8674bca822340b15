import type { Input } from '#contract/calls';
import { call } from '#src/lib/api';

const EDIT = '/api/notification/recipients_edit';

export const editRecipients = (edit: Input<typeof EDIT>) => async (): Promise<void> => void (await call(EDIT, edit));

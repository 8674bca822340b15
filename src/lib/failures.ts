import type { CallPath } from '#contract/calls';

/** What could not be done, said before the cause. */
export const FAILURES: Partial<Record<CallPath, string>> = {
  '/api/entity/contacts/new': 'Failed to save contact',
  '/api/entity/contacts/edit': 'Failed to save contact',
  '/api/entity/attachment/get_file_link': 'Failed to get file link',
  '/api/flags/clear': 'Could not update flag',
  '/api/flags/reopen': 'Could not update flag',
  '/api/flags/get_custom_settings': 'Failed to get account flags',
  '/api/flags/edit_custom_settings': 'Failed to update DPA flag settings',
  '/api/user/update_dpa_sort_order': 'Failed to update DPA clauses',
};

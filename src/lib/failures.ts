import type { CallPath } from '#contract/calls';

/** What could not be done, said before the cause. */
const FAILURES: Partial<Record<CallPath, string>> = {
  '/api/entity/contacts/new': 'Failed to save contact',
  '/api/entity/contacts/edit': 'Failed to save contact',
  '/api/entity/attachment/get_file_link': 'Failed to get file link',
  '/api/account/files_get_file_link': 'Failed to get file link',
  '/api/dpia/get_list_of_dpias': 'Failed to get assessments',
  '/api/dpia/new_dpia': 'Failed to create assessment',
  '/api/dpia/get_info': 'Failed to get assessment info',
  '/api/dpia/edit_info': 'Failed to update assessment',
  '/api/dpia/get_template': 'Failed to get question',
  '/api/dpia/get_question': 'Failed to get question',
  '/api/dpia/get_all_answers': 'Failed to get question id answer map',
  '/api/dpia/get_question_ai_suggestion': 'Failed to get AI suggestion',
  '/api/dpia/answer_question': 'Failed to submit answer',
  '/api/dpia/upload_ai_resource_file': 'Failed to add ai resource',
  '/api/dpia/edit_ai_resource': 'Failed to edit ai resource',
  '/api/dpia/get_ai_resource_link': 'Failed to get file link',
  '/api/flags/clear': 'Could not update flag',
  '/api/flags/reopen': 'Could not update flag',
  '/api/flags/get_custom_settings': 'Failed to get account flags',
  '/api/flags/edit_custom_settings': 'Failed to update DPA flag settings',
  '/api/notification/send_test_email': 'Could not send email',
  '/api/notification/send_que_add': 'Could not send email',
  '/api/notification/send_reminders': 'Could not send email',
  '/api/notification/que_edit_item': 'Could not update que item',
  '/api/user/update_user_info': 'Could not update user',
  '/api/users/update_user': 'Could not update user',
  '/api/user/update_dpa_sort_order': 'Failed to update DPA clauses',
};

export function failureOf(path: CallPath, body: unknown): string | undefined {
  // Two calls can add a resource, and both do other things as well.
  const { update_function } = (body ?? {}) as { update_function?: unknown };
  return FAILURES[update_function === 'add_ai_resource' ? '/api/dpia/upload_ai_resource_file' : path];
}

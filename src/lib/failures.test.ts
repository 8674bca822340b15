import { http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { refusal } from '#mocks/handlers';
import { post } from './http';

const api = setupServer(http.post('*', () => refusal(500, 'The disk is full.')));
beforeAll(() => api.listen());
afterAll(() => api.close());

const ADD = { update_function: 'add_ai_resource' };

test.each([
  ['get_list_of_dpias', {}, 'Failed to get assessments'],
  ['new_dpia', {}, 'Failed to create assessment'],
  ['get_info', {}, 'Failed to get assessment info'],
  ['edit_info', {}, 'Failed to update assessment'],
  ['edit_info', ADD, 'Failed to add ai resource'],
  ['edit_ai_resource', ADD, 'Failed to add ai resource'],
  ['edit_ai_resource', {}, 'Failed to edit ai resource'],
  ['get_ai_resource_link', {}, 'Failed to get file link'],
  ['get_template', {}, 'Failed to get question'],
  ['get_all_answers', {}, 'Failed to get question id answer map'],
  ['get_question_ai_suggestion', {}, 'Failed to get AI suggestion'],
  ['answer_question', {}, 'Failed to submit answer'],
])('/dpia/%s with %j says “%s”, then the cause', async (name, body, words) => {
  await expect(post(`/api/dpia/${name}`, body)).rejects.toThrow(`${words}. The disk is full.`);
});

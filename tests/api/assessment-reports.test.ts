import { afterAll, beforeAll, expect, it } from 'vitest';
import { realisticAssessment } from '../support/answers/complete';
import { newAccount, until } from '../support/client';
import { MODEL_KEY, startModelStandIn } from '../support/model-stand-in';
import { startServer } from '../support/server';

const BUILT_IN_OVERVIEW = 'This assessment tests whether “Fraud checks at the checkout” can rest on';
const CONCLUSION = 'We can rely on legitimate interests';

let model, server, user, dpia_id;
beforeAll(async () => {
  model = await startModelStandIn('openai-compatible');
  server = await startServer({ ...model.settings, MODEL_CONTEXT_TOKENS: '16384' });
  user = await newAccount(server);
  ({ dpia_id } = await realisticAssessment(user, 'lia_assessment'));
});
afterAll(() => Promise.all([server.stop(), model.stop()]));

const answer = (item_id, given) => user.call('/api/dpia/answer_question', { dpia_id, item_id, answer: given });

async function generate(reply) {
  model.replyWith(reply);
  await user.call('/api/dpia/doc_create', { dpia_id });
  const document = await until(
    () => user.call('/api/dpia/doc_get', { dpia_id }),
    ({ creating_dpia_doc }) => !creating_dpia_doc,
  );
  return document.dpia_doc_text;
}

it('lets a model word the overview from the live answers alone, and says so', async () => {
  await answer('marketing', 'yes');
  await answer('marketing_rules', 'An abandoned answer');
  await answer('marketing', 'no');
  const text = await generate({
    answer: { paragraphs: ['From 5 April 2027 we check 90,000 shoppers.', 'A <b>person</b> decides.'] },
  });
  expect(text).toContain(
    '<p>From 5 April 2027 we check 90,000 shoppers.</p><p>A &lt;b&gt;person&lt;/b&gt; decides.</p>',
  );
  expect(text).toContain('The language model local-model worded this overview');
  expect(text).toContain(CONCLUSION);
  expect(text).not.toContain(BUILT_IN_OVERVIEW);

  const [{ instructions, material }] = model.requests;
  expect(material).toContain('€180,000');
  expect(instructions).not.toContain('€180,000');
  expect(material + text).not.toContain('An abandoned answer');
});

it.each([
  [{ answer: { paragraphs: ['We check 95,000 shoppers.'] } }, 'It gave a figure that is not in the answers.'],
  [{ answer: { paragraphs: [' '] } }, 'It was empty.'],
  [{ answer: { paragraphs: Array(500).fill('On and on.') } }, 'It was too long.'],
  [{ text: 'Not JSON' }, ''],
  [{ error: 'key' }, ''],
])('falls back on the built-in overview, with the reason (%#)', async (reply, reason) => {
  const text = await generate(reply);
  expect(text).toContain(BUILT_IN_OVERVIEW);
  expect(text).toContain(`The language model’s overview was not used. ${reason}`);
  expect(text).not.toContain(MODEL_KEY);
});

it('sends nothing when the answers do not fit the model', async () => {
  for (const id of ['relationship', 'alternatives']) await answer(id, 'A long account. '.repeat(1200));
  expect(await generate({ answer: { paragraphs: ['Unused.'] } })).toContain('The answers are too long for the model.');
  expect(model.requests).toEqual([]);
});

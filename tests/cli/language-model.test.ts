import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { AGREEING, agreeingExcept, answerOf, claim, quotedText } from '../support/model-answers';
import { MODEL_KEY, startModelStandIn } from '../support/model-stand-in';
import { runCli } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'proviso-test-'));
const file = join(folder, 'dpa.md');
writeFileSync(file, quotedText().content);
const model = await startModelStandIn('anthropic');

afterAll(async () => {
  rmSync(folder, { recursive: true });
  await model.stop();
});

it('reports the model’s disagreements with their quotes', async () => {
  model.replyWith(
    answerOf(
      ...agreeingExcept('3rd_party_audits.b'),
      claim('includes_indemnification', 'the Processor remains fully liable'),
    ),
  );
  const { code, stdout } = await runCli(['analyse', file], model.settings);
  expect(code).toBe(0);
  expect(stdout).toContain(
    '12 met\nAnalysed by the built-in engine and compared with the language model claude-sonnet-4-5.',
  );
  expect(stdout).toContain(
    'The language model says: Partial\n      “all information needed to demonstrate compliance” (page 1)',
  );
  expect(stdout).toContain(
    'Indemnity: no\n  Check this. The language model says: Yes\n      “The Processor remains fully liable” (page 1)',
  );
});

it('prints nothing but JSON with --json, also with a model that answers through a tool', async () => {
  model.replyWith(answerOf(...AGREEING));
  const { stdout, stderr } = await runCli(['analyse', '--json', file], {
    ...model.settings,
    MODEL_NAME: 'claude-3-haiku-20240307',
    MODEL_CONTEXT_TOKENS: '200000',
  });
  expect(model.requests[0].body.tools).toHaveLength(1);
  expect([JSON.parse(stdout).model.outcome, stderr]).toEqual(['compared', '']);
});

it('gives the built-in result, and the cause, when the model fails', async () => {
  const { code, stdout } = await runCli(['analyse', file], { ...model.settings, MODEL_API_KEY: 'another-key' });
  expect(code).toBe(0);
  expect(stdout).toContain(
    '12 met\nThe language model could not be used, so the built-in result stands. The model’s server did not accept the key.',
  );
});

it('gives up on a server that keeps dropping the connection', async () => {
  model.replyWith('disconnect');
  const { stdout } = await runCli(['analyse', '--json', file], model.settings);
  expect(JSON.parse(stdout).model.failure).toContain('could not be reached');
  expect(model.requests).toHaveLength(3);
});

it.each([
  [{ MODEL_PROVIDER: 'other' }, 'MODEL_PROVIDER must be anthropic or openai-compatible.'],
  [{ MODEL_NAME: '' }, 'MODEL_NAME must be set for this MODEL_PROVIDER.'],
  [{ MODEL_API_KEY: '' }, 'MODEL_API_KEY must be set for this MODEL_PROVIDER.'],
  [{ MODEL_API_KEY: `“${MODEL_KEY}”` }, 'MODEL_API_KEY must be one word of ASCII characters.'],
  [{ MODEL_PROVIDER: 'openai-compatible', MODEL_BASE_URL: '' }, 'MODEL_BASE_URL must be set for this MODEL_PROVIDER.'],
  [
    { MODEL_BASE_URL: model.settings.MODEL_BASE_URL.replace('//', '//me:secret@') },
    'MODEL_BASE_URL must hold no password or query.',
  ],
  [{ MODEL_CONTEXT_TOKENS: '4096' }, 'MODEL_CONTEXT_TOKENS must be a whole number from 16384 to 2000000.'],
])('refuses to start with bad settings, case %#', async (changes, message) => {
  const env = { ...model.settings, ...changes, PORT: '0', PROVISO_DATA_DIR: folder };
  for (const command of [['analyse', file], ['serve']]) {
    expect(await runCli(command, env)).toEqual({ code: 1, stdout: '', stderr: `${message}\n` });
  }
});

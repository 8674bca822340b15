import { expect, test } from 'vitest';
import { period } from '#contract/findings';
import { merge } from '#contract/rules/merge-fields';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findDates } from '#server/analysis/terms/values/dates';
import { findPeriods } from '#server/analysis/terms/values/periods';
import { cleanText } from '#server/features/notifications/drafts/clean-text';
import { findMarks } from '#server/features/search/text/find-marks';
import { parseQuery } from '#server/features/search/text/parse-query';
import { snippetOf } from '#server/features/search/text/snippet';
import { readConfig } from '#server/platform/config';
import { writeDocx } from '#server/platform/documents/write-docx';
import { writePdf } from '#server/platform/documents/write-pdf';
import { htmlToBlocks } from '#server/platform/rich-text/html-to-blocks';
import { htmlToText } from '#server/platform/rich-text/html-to-text';
import { sanitiseDocument } from '#server/platform/rich-text/sanitise-document';
import { openZip } from '#src/features/uploads/sending/open-zip';
import { zipOf } from '../support/documents/zip';
import { expectSurvival } from '../support/fuzz/expect-survival';
import { RICH_TEXT } from '../support/fuzz/fixtures';
import { mutate, mutateBytes, mutateMarkup, WORDS } from '../support/fuzz/mutate';

test('rich text', () =>
  expectSurvival('rich text', 300, (dice) => {
    const given = mutateMarkup(RICH_TEXT, dice);
    const notice = merge({ subject: given, html: cleanText(given) }, { entity_name: '<script>' }).html;
    for (const html of [sanitiseDocument(given), notice]) {
      expect(html).not.toContain('<script');
      htmlToText(html);
    }
  }));

test('whatever rich text is saved can be exported', () =>
  expectSurvival('exports', 10, async (dice) => {
    const content = htmlToBlocks(sanitiseDocument(mutateMarkup(RICH_TEXT, dice)));
    for (const write of [writeDocx, writePdf]) await write({ title: 'Terms', author: '', footer: '', content });
  }));

test('search queries', () =>
  expectSurvival('queries', 500, (dice) => {
    const text = 'Sub-processors may be "audited" under Art. 28(3) OR -notified NOT “größer” 語';
    const query = parseQuery(mutate(text, WORDS, dice));
    const page = mutate(text, WORDS, dice);
    const snippet = snippetOf(page, query ? findMarks(page, query) : []);
    expect(snippet.replace(/<\/?mark>/g, '')).not.toContain('<');
  }));

test('dates and periods', () =>
  expectSurvival('dates', 500, (dice) => {
    const text = mutate(
      'On 3rd March 2024, 03/04/2024 or 1. Mai 2023, within seventy-two (72) hours, 1,5 Monate, 0 days or trente jours',
      WORDS,
      dice,
    );
    for (const { words } of Object.values(TERM_LANGUAGES)) {
      for (const found of findPeriods(text, words)) period.parse(found);
      for (const { start, end } of findDates(text, words)) expect(text.slice(start, end)).toMatch(/\d/);
    }
  }));

const SETTINGS = {
  PORT: '3000',
  PUBLIC_URL: 'https://proviso.example.com',
  API_BASE_URL: 'https://proviso.example.com/api',
  TRUSTED_PROXIES: '10.0.0.0/8, ::1',
  SMTP_URL: 'smtp://box%40example.com:secret@mail.example.com:587?requireTLS=true',
  MAIL_FROM: 'privacy@example.com',
  MAIL_ALLOWED_SENDERS: '@example.com',
  CROSS_ORIGIN_LOGIN_ORIGINS: 'https://www.example.com',
  MODEL_PROVIDER: 'openai-compatible',
  MODEL_NAME: 'a-model',
  MODEL_BASE_URL: 'https://model.example.com/v1',
};

test('settings', () =>
  expectSurvival('settings', 500, (dice) => {
    const [name, value] = dice.pick(Object.entries(SETTINGS));
    readConfig({ ...SETTINGS, [name]: mutate(value, WORDS, dice) });
  }));

test('a damaged ZIP in the browser gives files or sentences', async () => {
  const zip = await zipOf([['folder/'], ['folder/a.txt', 'One agreement.'], ['b.txt', 'Another. '.repeat(50)]]);
  function isSentence({ message }) {
    expect(message).toMatch(/^(The|This) .*\.$/);
  }
  await expectSurvival('zip', 100, async (dice) => {
    const files = await openZip(new File([mutateBytes(zip, dice)], 'a.zip')).catch(isSentence);
    for (const file of files ?? []) await file.open().catch(isSentence);
  });
});

import { PDFiumLibrary } from '@hyzyla/pdfium';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import { readDocument } from '#server/reading/read-document';
import { formOf, newAccount } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { startServer } from '../support/server';

const [GET, UPDATE, RESET] = ['get', 'update', 'reset'].map((verb) => `/api/account/review_wording_${verb}`);
const EXPORT = '/api/entity/export_review';
const AUDIT = { clause_id: '3rd_party_audits', part: 'b' };
const SLOW_NOTICE =
  'The Processor shall notify the Controller of a personal data breach within 10 days of becoming aware of it.';
const scope = [
  '1. Scope',
  'The purpose of the processing is the hosting of an order system. The Processor shall process personal data for the term of the main agreement. The types of personal data are names and email addresses. The data subjects are the customers of the Controller.',
];
const WEAK = { scope, audits: [], breaches: ['7. Breaches', SLOW_NOTICE] };

let server, owner;
beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

const squeeze = (text) => text.replace(/\s+/g, ' ');
const wordingOf = async (client, key) =>
  (await client.call(GET)).wordings.find(({ clause_id, part }) => clause_id === key.clause_id && part === key.part);
const correct = (entity_id, finding, status, reason = 'Checked') =>
  owner.call('/api/entity/correct_finding', { entity_id, correction: { kind: 'clause', finding, status }, reason });

async function exported(client, entity_id, format, dpa_id?) {
  const file = await client.call(EXPORT, { entity_id, dpa_id, format });
  const bytes = Buffer.from(file.content_base64, 'base64');
  const { document } = await readDocument(bytes);
  return { ...file, bytes, document, text: squeeze(document.text) };
}

describe.each(['docx', 'pdf'])('a review as %s', (format) => {
  it('sums up the twelve checks, then gives each gap with its quote, page, article and proposed wording', async () => {
    const { entity_id } = await owner.addEntity(await dpaPdf(WEAK));
    const { text, document, file_name } = await exported(owner, entity_id, format);

    expect(document.format).toBe(format);
    expect(file_name).toBe(`DPA review - Example Hosting GmbH.${format}`);
    expect(text).toContain('10 met, 1 partial, 1 missing. We ask you to resolve 5 points');
    for (const [index, id] of CLAUSE_IDS.entries())
      expect(text).toContain(`${index + 1}. ${CLAUSES[id].name.split(' ')[0]}`);
    expect(text).toContain(
      `Point 9.3: Terms that weaken the clause · GDPR Art. 33(2) Notice may take longer than 72 hours. “${SLOW_NOTICE}” Page 3`,
    );
    expect(text).toContain('Point 12.2: Right to audit · GDPR Art. 28(3)(h) We did not find a right of the controller');
    const proposed = (await owner.call(GET)).wordings.filter((wording) => text.includes(squeeze(wording.text)));
    expect(proposed.map(({ clause_id, part }) => `${clause_id} ${part}`)).toEqual([
      'security_incidents b',
      'security_incidents c',
      'security_incidents downgrade',
      '3rd_party_audits a',
      '3rd_party_audits b',
    ]);
  });

  it('quotes the passage that takes an audit right back, and proposes each wording once', async () => {
    const grant = 'The Controller or its auditor may audit and inspect the premises of the Processor.';
    const information = 'The Processor shall give the Controller all information needed to demonstrate compliance.';
    const limit = 'The Controller will only exercise its audit rights by asking for the Processor’s reports.';
    const { entity_id } = await owner.addEntity(dpaText({ scope, audits: ['9. Audits', information, grant, limit] }));
    const { text } = await exported(owner, entity_id, format);

    expect(text).toContain(
      `Terms that weaken the clause · GDPR Art. 28(3)(h) One passage grants a right that another takes back. “${limit}”`,
    );
    expect(text.split(squeeze((await wordingOf(owner, AUDIT)).text))).toHaveLength(2);
  });

  it('gives the result of a clause that the account does not require, and asks nothing for it', async () => {
    const user = await newAccount(server);
    const clause_update_data = CLAUSE_IDS.map((clause_id) => ({ clause_id, required: clause_id !== AUDIT.clause_id }));
    await user.call('/api/user/update_dpa_sort_order', { clause_update_data });
    const { text } = await exported(user, (await user.addEntity(dpaText(WEAK))).entity_id, format);
    expect(text).toContain('10 met, 1 partial, 1 missing. We ask you to resolve 3 points');
    expect(text).toContain('We ask for no change');
    expect(text).not.toContain('Point 12.');
  });

  it('asks for nothing when every check is met, and still claims no compliance', async () => {
    const { text } = await exported(owner, (await owner.addEntity(dpaText({ scope }))).entity_id, format);
    expect(text).toContain('12 met. We propose no changes.');
    expect(text).not.toMatch(/Proposed wording|compliant|complies/i);
  });

  it('follows corrections, and keeps their reasons and authors to itself', async () => {
    const { entity_id } = await owner.addEntity(dpaText(WEAK));
    await correct(entity_id, '3rd_party_audits', 'met', 'Not worth a quarrel');
    await correct(entity_id, 'confidentiality', 'partial', 'Not worth a quarrel');
    await correct(entity_id, 'deletion_of_data', 'not_assessed', 'Not worth a quarrel');
    const { text } = await exported(owner, entity_id, format);

    expect(text).not.toContain('Right to audit');
    expect(text).toContain('3.1 The clause as a whole');
    expect(text).toContain((await wordingOf(owner, { clause_id: 'confidentiality', part: 'a' })).text);
    expect(text).toContain('Return or deletion: We have left this open.');
    expect(text).toContain('Page 1, under “3. Confidentiality”');
    expect(text).not.toMatch(/quarrel|confidence|%|owner/i);
  });

  it('says what was unread, and calls nothing missing because of it', async () => {
    const { entity_id } = await owner.addEntity(await dpaPdf({ scope, audits: [], picturePages: 2 }));
    const { text } = await exported(owner, entity_id, format);
    expect(text).toContain('No text could be read on pages 5–6.');
    expect(text).toContain('Audits and information: Not found, but pages 5–6 could not be read.');
    expect(text).not.toMatch(/Missing|Proposed wording/);
  });

  it('keeps Polish, Greek and French letters, and markup, as text, and drops control characters', async () => {
    const client = await newAccount(server, 'Société Cœur à l’Île');
    const { entity_id } = await client.addEntity(dpaText(WEAK));
    await client.call('/api/entity/update_entity_info', {
      entity_id,
      field_to_update: 'entity_legal_name',
      update_data: 'Żółć/Łódź <b> Sp. z o.o.',
    });
    const letters = 'Zażółć gęślą jaźń. Ο εκτελών την επεξεργασία. </w:t> &amp; {text}';
    await client.call(UPDATE, {
      ...AUDIT,
      update_data: `${letters.normalize('NFD')} be\u0007l\u001bl\uffff\u000bnext line`,
    });
    const { text, file_name } = await exported(client, entity_id, format);

    expect(text).toContain(`${letters} bell next line`);
    expect(text).toContain('Société Cœur à l’Île');
    expect(text).toContain('Żółć/Łódź <b> Sp. z o.o.');
    expect(file_name).toBe(`DPA review - Żółć Łódź b Sp. z o.o.${format}`);
  });

  it('loses nothing of a wording that is longer than a page', async () => {
    const client = await newAccount(server);
    const words = Array.from(
      { length: 150 },
      (_, index) => `${'abcdefghijklmnopqrstuvwxyz'.slice(index % 20)}${index};`,
    );
    await client.call(UPDATE, { ...AUDIT, update_data: words.join('\n') });
    const { text } = await exported(client, (await client.addEntity(dpaText(WEAK))).entity_id, format);
    expect(words.filter((word) => !text.includes(word))).toEqual([]);
  });
});

describe('a review', () => {
  it('asks to change an invalid transfer tool and a period that is too long, until the flag is cleared', async () => {
    const shield = 'The Processor relies on its Privacy Shield certification for transfers to the United States.';
    const deletion =
      'When the service ends, the Processor shall, at the choice of the Controller, return or delete all personal data within 180 days and delete any remaining copies.';
    const { entity_id } = await owner.addEntity(
      dpaText({ law: ['10. Transfers', shield], deletion: ['8. End', deletion] }),
    );
    await owner.call('/api/entity/update_entity_info', {
      entity_id,
      field_to_update: 'user_role',
      update_data: 'Controller',
    });

    const { text } = await exported(owner, entity_id, 'docx');
    expect(text).toContain('we ask you to change 2 terms');
    expect(text).toMatch(new RegExp(`Privacy Shield .*invalid on 16 July 2020.*“${shield}”`));
    expect(text).toContain('Deletion at the end: 180 days We prefer at most 90 days.');

    const { entity_flags } = await owner.call('/api/entity/get_flags', { entity_id });
    const { flag_id, flag_type } = entity_flags.find(({ item }) => item === 'deletion_period');
    await owner.call('/api/flags/clear', { entity_id, flag_id, flag_type });
    expect((await exported(owner, entity_id, 'docx')).text).not.toContain('Deletion at the end');
  });

  it('prints stand-ins for signs that the PDF’s font lacks', async () => {
    const client = await newAccount(server);
    await client.call(UPDATE, { ...AUDIT, update_data: 'Audit\u202f: ☒ oui ☐ non' });
    const { entity_id } = await client.addEntity(dpaText(WEAK));
    expect((await exported(client, entity_id, 'pdf')).text).toContain('Audit : [x] oui [ ] non');
  });

  it('numbers its pages', async () => {
    const { entity_id } = await owner.addEntity(dpaText(WEAK));
    const parts = unzipSync((await exported(owner, entity_id, 'docx')).bytes);
    expect(strFromU8(parts['word/footer1.xml'])).toMatch(/>PAGE<.*>NUMPAGES</);

    // The project's reader drops running footers.
    const pdf = await (await PDFiumLibrary.init()).loadDocument((await exported(owner, entity_id, 'pdf')).bytes);
    expect(pdf.getPage(1).getText()).toContain(`Page 2 of ${pdf.getPageCount()}`);
  });

  it('names the pages that it covers', async () => {
    const { entity_id } = await owner.addEntity(await dpaPdf());
    await owner.call('/api/entity/update_re_run', { entity_id, use_all_pages: false, start_page: 1, end_page: 3 });
    await owner.analysis(entity_id);
    expect((await exported(owner, entity_id, 'docx')).text).toContain('We reviewed only pages 1 to 3 of 4.');
  });

  it('gives the reason when the document is no DPA', async () => {
    const content =
      'The garden club meets on the first Monday of the month. Members should bring their own tools, and the club will provide the tea.';
    const { text } = await exported(owner, (await owner.addEntity({ name: 'club.txt', content })).entity_id, 'docx');
    expect(text).toContain('could not be assessed');
    expect(text).toContain('All checks: This document does not contain data processing terms.');
  });

  it('is of the version asked for, and is refused for one that has no findings', async () => {
    const { entity_id } = await owner.addEntity(dpaText());
    const addVersion = async (file) => {
      const { dpa_id } = await owner.call(
        '/api/entity/upload_updated_dpa',
        formOf({ entity_id, set_as_active_dpa: false }, file),
      );
      return (await owner.analysis(entity_id, dpa_id)).dpa_id;
    };
    expect((await exported(owner, entity_id, 'docx', await addVersion(dpaText(WEAK)))).text).toContain('1 missing');
    const dpa_id = await addVersion({ name: 'broken.pdf', content: '%PDF-1.7 broken' });
    expect(await owner.send(EXPORT, { entity_id, dpa_id, format: 'pdf' })).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('not been analysed') },
    });
  });
});

describe('the library of wording', () => {
  it('has a default for every element of every clause', async () => {
    const elements = (await owner.call(GET)).wordings.filter(({ part }) => part !== 'downgrade');
    expect(elements.map(({ clause_id, part }) => clause_id + part)).toEqual(
      CLAUSE_IDS.flatMap((id) => Object.keys(CLAUSES[id].elements).map((letter) => id + letter)),
    );
  });

  it('closes the gaps that it is proposed for', async () => {
    const content = [
      dpaText().content.split('## 1.')[0],
      ...(await owner.call(GET)).wordings.map(({ text }) => text),
    ].join('\n\n');
    const filled = content.replaceAll(/\[list each \w+, such as |\[(?=\w+\])|\]/g, '');
    const { clauses } = await owner.addEntity({ name: 'amended.md', content: filled });
    expect(CLAUSE_IDS.filter((id) => clauses[id].status !== 'met')).toEqual([]);
  });

  it('is changed and reset for one account alone, with history', async () => {
    const client = await newAccount(server);
    const standard = await wordingOf(client, AUDIT);
    await client.call(UPDATE, { ...AUDIT, update_data: 'We may look.', previous_data: standard.text });
    expect(await wordingOf(client, AUDIT)).toEqual({ ...standard, text: 'We may look.', is_custom: true });
    expect(await wordingOf(owner, AUDIT)).toEqual(standard);

    await client.call(RESET, { ...AUDIT, previous_data: 'We may look.' });
    await client.call(RESET, AUDIT);
    expect(await wordingOf(client, AUDIT)).toEqual({ ...standard, is_custom: false });
    const history = await server.sql(
      `select action, value_before, value_after from history where actor_id = '${client.session.user_id}' and field = 'review_wording.3rd_party_audits.b' order by id`,
    );
    expect(
      history.map(({ action, value_before, value_after }) => [
        action,
        JSON.parse(value_before),
        JSON.parse(value_after),
      ]),
    ).toEqual([
      ['updated', standard.text, 'We may look.'],
      ['reset', 'We may look.', standard.text],
    ]);
  });

  it('does not overwrite or reset what a colleague has just saved', async () => {
    const client = await newAccount(server);
    const previous_data = (await wordingOf(client, AUDIT)).text;
    await client.call(UPDATE, { ...AUDIT, update_data: 'Theirs', previous_data });
    for (const path of [UPDATE, RESET]) {
      expect(await client.send(path, { ...AUDIT, update_data: 'Mine', previous_data })).toMatchObject({
        status: 409,
        body: { code: 'conflict', error: expect.stringContaining('“Theirs”') },
      });
    }
    expect((await wordingOf(client, AUDIT)).text).toBe('Theirs');
  });

  it('refuses an empty text, and a part that the clause lacks', async () => {
    expect(await owner.send(UPDATE, { ...AUDIT, update_data: ' ' })).toMatchObject({
      status: 400,
      body: { field: 'update_data' },
    });
    expect(await owner.send(UPDATE, { ...AUDIT, part: 'd', update_data: 'Text' })).toMatchObject({
      status: 400,
      body: { error: '“Audits and information” has no part “d”.' },
    });
  });

  it('is read and exported by all, and changed only by administrators', async () => {
    const [reader, user] = [await owner.addColleague('read_only'), await owner.addColleague('user')];
    const { entity_id } = await owner.addEntity(dpaText(WEAK));
    expect((await exported(reader, entity_id, 'pdf')).text).toContain((await wordingOf(reader, AUDIT)).text);
    for (const path of [UPDATE, RESET])
      expect((await user.send(path, { ...AUDIT, update_data: 'Mine' })).status).toBe(403);
  });
});

import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { answeredAssessment, HIGH, LETTERS, LOW } from '../support/assessment-documents';
import { newAccount } from '../support/client';
import { hasPrograms, pagesOf } from '../support/documents/exports';
import { startServer } from '../support/server';

const ADVICE = { opinion: 'proceed', dpo_name: 'Test Officer', text: 'The measures suffice.' };
const CONSULTATION = { authority: 'Example Authority', consulted_on: '2024-03-01', outcome: 'No objection.' };

let server, owner, colleague;
beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  colleague = await owner.addColleague('user');
});
afterAll(() => server.stop());

async function draft(options?) {
  const assessment = await answeredAssessment(owner, options);
  const { dpia_doc_text } = await assessment.generate();
  const step = (name, input, by = owner) => assessment.send(name, { doc_version_id: 1, ...input }, by);
  return {
    ...assessment,
    text: dpia_doc_text,
    advise: (changes = {}, input = {}) => step('doc_record_advice', { advice: { ...ADVICE, ...changes }, ...input }),
    consult: (changes = {}) => step('doc_record_consultation', { consultation: { ...CONSULTATION, ...changes } }),
    approve: ({ doc_version_id = 1, ...changes } = {}, by = owner) =>
      step('doc_approve', { doc_version_id, approval: { review_date: '2999-01-01', ...changes } }, by),
  };
}

describe('approval', () => {
  it('follows advice, is for the named approver, sets the review date and guards against deletion', async () => {
    const { advise, approve, call, send } = await draft();
    expect((await approve()).body.code).toBe('no_advice');
    await advise();
    expect((await approve({}, colleague)).status).toBe(403);
    const approver = { approver_id: colleague.session.user_id };
    expect((await send('doc_name_approver', approver, colleague)).status).toBe(403);
    await call('doc_name_approver', approver);
    expect((await approve({ review_date: '2020-01-01' }, colleague)).body.field).toBe('review_date');
    expect((await approve({}, colleague)).status).toBe(200);

    expect(await call('doc_get_sign_off')).toMatchObject({ is_approved: true, approval: { recorded_by: 'Test user' } });
    expect((await call('get_info')).reviewdDate).toBe('2999-01-01');
    expect((await advise()).status).toBe(409);
    expect((await send('edit_info', { update_function: 'delete_dpia' }, colleague)).status).toBe(403);
    expect((await send('edit_info', { update_function: 'delete_dpia' })).status).toBe(200);
  });

  it('is of the version that was read, which stays frozen while a new draft needs new advice', async () => {
    const { advise, approve, save, call } = await draft();
    await advise();
    await save(1, '<p>Signed words</p>');
    expect((await approve()).body.code).toBe('conflict');
    await approve({ doc_version_id: 2 });
    for (let version = 2; version < 12; version++) await save(version, `<p>Later words ${version}</p>`);

    expect(await call('doc_get_sign_off')).toMatchObject({
      is_approved: false,
      advice: null,
      approval: { doc_version_id: 2 },
    });
    expect((await approve({ doc_version_id: 12 })).body.code).toBe('no_advice');
    expect(await call('doc_get_backup', { doc_version_id: 2 })).toEqual({ dpia_doc_text: '<p>Signed words</p>' });
  });

  it('needs reasons against the advice, and for a text that is out of date', async () => {
    const [opposed, stale] = [await draft(), await draft()];
    await opposed.advise({ opinion: 'do_not_proceed' });
    await stale.advise({ opinion: 'no_dpo', dpo_name: '', text: '' });
    await stale.call('answer_question', { item_id: 'activity_name', answer: 'Pay' });
    for (const { approve } of [opposed, stale]) {
      expect(await approve()).toMatchObject({ status: 400, body: { field: 'reasons' } });
      expect((await approve({ reasons: 'We have weighed it.' })).status).toBe(200);
    }
  });

  it('of a high residual risk needs a consultation, which lowering the answers alone does not avoid', async () => {
    const { advise, approve, consult, call, ratings } = await draft({ isFull: true, residual: HIGH });
    await advise();
    expect((await approve()).body.code).toBe('no_consultation');
    for (const place of ratings) await call('answer_question', { ...place, answer: LOW });
    expect((await approve({ reasons: 'It is low now.' })).body.code).toBe('no_consultation');
    expect((await consult({ consulted_on: '2999-01-01' })).body.field).toBe('consulted_on');
    await consult();
    expect((await approve({ reasons: 'It is low now.' })).status).toBe(200);
  });

  it('needs another consultation once another risk is high, or is no longer rated as reduced', async () => {
    const { consult, call, ratings } = await draft({ isFull: true });
    const obstacles = async () => (await call('doc_get_sign_off')).obstacles;
    expect(await obstacles()).not.toContain('no_consultation');
    await call('answer_question', { ...ratings[0], answer: HIGH });
    await consult();
    expect(await obstacles()).not.toContain('no_consultation');
    await call('answer_question', { ...ratings[1], answer: null });
    expect(await obstacles()).toContain('no_consultation');
  });
});

describe('advice', () => {
  it('still holds after a comment, which neither stops nor undoes an approval, and no longer after an edit', async () => {
    const { advise, approve, save, call, text } = await draft();
    const isEdited = async () => (await call('doc_get_sign_off')).advice.is_edited_since;
    await advise();
    await save(1, text.replace('Payroll', 'Pensions'));
    expect(await isEdited()).toBe(true);
    await save(2, text.replace('Payroll', '<span data-comment="a">Pay</span>roll'));
    expect(await isEdited()).toBe(false);
    expect((await approve({ doc_version_id: 2 })).body.code).toBe('conflict');
    expect((await approve({ doc_version_id: 1 })).status).toBe(200);
    await save(3, text.replace('Payroll', 'Pay<span data-comment="b">roll</span>'));
    expect(await call('doc_get_sign_off')).toMatchObject({ is_approved: true, approval: { doc_version_id: 3 } });
  });

  it('starts from what the questionnaire says, and keeps what it replaces', async () => {
    const { advise, call } = await draft({ isFull: true });
    await call('answer_question', { item_id: 'dpo_consulted', answer: 'yes' });
    await call('answer_question', { item_id: 'dpo_advice', answer: 'Test it first.' });
    expect((await call('doc_get_sign_off')).answered_advice).toEqual({ dpo_name: '', text: 'Test it first.' });
    await call('answer_question', { item_id: 'dpo_consulted', answer: 'no_dpo' });
    await advise({ opinion: 'do_not_proceed' });
    await advise({ opinion: 'no_dpo' });
    expect(await call('doc_get_sign_off')).toMatchObject({
      answered_advice: { opinion: 'no_dpo' },
      advice: { opinion: 'no_dpo' },
      earlier_advice: [{ opinion: 'do_not_proceed', text: ADVICE.text }],
    });
  });
});

describe('a full DPIA', () => {
  const ADDED =
    '<ol start="3"><li><p><strong>Bold</strong> and <a href="https://example.org/a">linked</a></p><ul><li><p>Nested</p></li></ul></li></ol>';
  let dpia;
  beforeAll(async () => {
    dpia = await draft({ isFull: true, residual: HIGH });
    await dpia.advise({ opinion: 'do_not_proceed', text: 'Not as it stands.' });
    await dpia.advise();
    await dpia.consult();
    await dpia.save(1, dpia.text + ADDED);
    await dpia.approve({ doc_version_id: 2 });
    await dpia.call('edit_info', { update_function: 'update_info', update_data: { dpia_name: 'Renamed' } });
    await dpia.save(2, '<p>A later draft</p>');
  });

  describe.skipIf(!hasPrograms('soffice', 'pdftotext')).each(['docx', 'pdf'])('as %s', (format) => {
    it('has its title page, page numbers, every section, the matrix, its letters and its sign-off', async () => {
      const file = await dpia.call('doc_export', { format, doc_version_id: 2 });
      const pages = pagesOf(file);
      const text = pages.slice(1).join(' ');
      expect(file.file_name).toBe(`Payroll DPIA.${format}`);
      expect(pages[0]).toMatch(/Data protection impact assessment Payroll DPIA Status Approved by .+ Example Retail/);
      for (const [index, page] of pages.entries()) expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
      const headings = [...dpia.text.matchAll(/<h1>([^<&]+)<\/h1>/g)].map(([, heading]) => heading);
      expect(headings.length).toBeGreaterThan(5);
      for (const words of [...headings, LETTERS, 'Bold and linked', 'Nested', ADVICE.text, CONSULTATION.outcome])
        expect(text).toContain(words);
      const grades = ['Remote', 'Possible', 'Probable', 'Minimal', 'Significant', 'Severe'];
      expect(pages.some((page) => grades.every((grade) => page.includes(grade)))).toBe(true);
      expect(pages.at(-1)).toMatch(/Next review 1 January 2999, and not \d+ \w+ \d+ as planned/);
      for (const heading of headings) expect(pages[0]).toMatch(new RegExp(`${heading}[ .]*\\d+ `));
      expect(text).toMatch(/Version 1, which has been edited since.+Earlier advice.+Not as it stands/);
      expect(pages.join()).not.toContain('DRAFT');
    }, 180_000);

    it('says DRAFT on every page of a later text', async () => {
      const file = await dpia.call('doc_export', { format });
      expect(file.file_name).toBe(`DRAFT - Renamed.${format}`);
      expect(pagesOf(file).map((page) => page.includes('DRAFT: not approved'))).toEqual([true, true]);
    }, 180_000);
  });

  it('offers the review date that the answers gave', async () => {
    const { answers } = await dpia.call('get_all_answers');
    expect((await dpia.call('doc_get_sign_off')).planned_review).toBe(answers.review_date.answer);
  });

  it('keeps the shading of the matrix, real numbering and links in Word', async () => {
    const { content_base64 } = await dpia.call('doc_export', { format: 'docx', doc_version_id: 2 });
    const parts = unzipSync(Buffer.from(content_base64, 'base64'));
    const part = (name) => strFromU8(parts[`word/${name}`]);
    for (const fill of ['E7F5EC', 'FFF3D6', 'FDECEA']) expect(part('document.xml')).toContain(`w:fill="${fill}"`);
    expect(part('numbering.xml')).toContain('<w:start w:val="3"/>');
    expect(part('_rels/document.xml.rels')).toContain('Target="https://example.org/a"');
  });
});

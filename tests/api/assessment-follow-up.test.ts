import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '#contract/rules/count-days';
import { answeredAssessment, HIGH } from '../support/assessment-documents';
import { newAccount } from '../support/client';
import { hasPrograms, pagesOf } from '../support/documents/exports';
import { startMailServer } from '../support/mail-server';
import { startServer } from '../support/server';
import { assess, newEntity } from '../support/suggestions';

const SOON = addDays(new Date().toISOString().slice(0, 10), 10);

let mail, server, owner, colleague;
beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
  colleague = await owner.addColleague('user');
});
afterAll(async () => {
  await server.stop();
  mail.drop();
});

async function draft(options?) {
  const assessment = await answeredAssessment(owner, options);
  const { dpia_id, call } = assessment;
  await assessment.generate();
  return {
    ...assessment,
    approve: async () => {
      await call('doc_record_advice', { doc_version_id: 1, advice: { opinion: 'no_dpo', dpo_name: '', text: '' } });
      await call('doc_approve', { doc_version_id: 1, approval: { review_date: SOON } });
    },
    items: async (list, user = owner) =>
      (await user.call('/api/action_items/get_list', { list })).items.filter(({ link }) => link.includes(dpia_id)),
  };
}

test('a comment waits for whoever’s turn it is, until it is resolved', async () => {
  const { call, items } = await draft();
  const say = (by, conversation_id?) =>
    call('doc_comments', { function: 'new', comment_data: { comment_text: 'Why?', conversation_id } }, by);
  const waitingFor = async () => (await items('open_comment_list')).map((item) => item.owner?.user_id);

  const { conversation_id } = await say(colleague);
  expect(await items('mine')).toMatchObject([{ detail: '1 open comment, the latest by Test user' }]);
  await say(owner, conversation_id);
  expect(await waitingFor()).toEqual([colleague.session.user_id]);
  expect((await call('get_info')).openComments).toBe(1);
  await call('doc_comments', { function: 'resolve', comment_data: { conversation_id } });
  expect([await waitingFor(), (await call('get_info')).openComments]).toEqual([[], 0]);

  await say(owner);
  expect(await waitingFor()).toEqual([undefined]);
  await call('doc_name_approver', { approver_id: colleague.session.user_id });
  expect(await waitingFor()).toEqual([colleague.session.user_id]);
});

test('the approver is asked by email, with a link to the sign-off', async () => {
  const { dpia_id, call, send, approve } = await draft();
  expect((await send('doc_email_approver')).body.error).toBe('Name the approver first.');
  await call('edit_info', { update_function: 'update_info', update_data: { dpia_name: '<b>Pay</b>' } });
  await call('doc_name_approver', { approver_id: colleague.session.user_id });
  await call('doc_email_approver');
  const [{ subject, html }] = mail.to(colleague.email);
  expect(subject).toBe('For your approval: <b>Pay</b>');
  expect(html).toContain('&lt;b&gt;Pay');
  expect(html).toContain(`/assessment/builder/${dpia_id}/doc?panel=sign-off`);
  await approve();
  expect((await send('doc_email_approver')).status).toBe(409);
});

test('a review keeps the approval, moves the date, closes its item and is exported', async () => {
  const { call, send, save, approve, items } = await draft();
  const review = (changes = {}, by = owner) =>
    send(
      'doc_record_review',
      { doc_version_id: 1, review: { findings: 'No new vendor.', review_date: '2999-01-01', ...changes } },
      by,
    );
  expect((await review()).status).toBe(409);
  await approve();
  expect(await items('assessment_review_list')).toHaveLength(1);
  expect((await review({}, colleague)).status).toBe(403);
  expect((await review({ review_date: '2020-01-01' })).body.field).toBe('review_date');
  expect((await review()).status).toBe(200);
  expect(await call('get_info')).toMatchObject({ isApproved: true, reviewdDate: '2999-01-01' });
  expect(await items('all')).toEqual([]);

  await save(1, '<p>A later draft</p>');
  expect([(await call('get_info')).isApproved, (await call('doc_get_sign_off')).reviews]).toEqual([false, []]);
  if (!hasPrograms('pdftotext')) return;
  const pages = pagesOf(await call('doc_export', { format: 'pdf', doc_version_id: 1 }));
  expect(pages[0]).toMatch(/Last review .+ Next review 1 January 2999/);
  expect(pages.join(' ')).toMatch(/Reviews since approval.+No new vendor/);
});

test('a high risk in an LIA, which cannot record a consultation, is an item until it is approved', async () => {
  const { approve, items } = await draft({ type: 'lia_assessment', isFull: true, residual: HIGH });
  expect(await items('high_risk_list')).toHaveLength(1);
  await approve();
  expect(await items('high_risk_list')).toEqual([]);
});

test('a promised measure is an item from 30 days before its date, while the assessment still lists it', async () => {
  const { call, items, ratings } = await draft({ isFull: true });
  const { object_key } = ratings[0];
  const measure = { id: 'keys', label: 'Rotate the keys' };
  const answer = (item_id, value) =>
    call('answer_question', { item_id, object_key: `${object_key}/keys`, answer: value });
  const list = (measures) => call('answer_question', { item_id: 'risk_measures', object_key, answer: measures });
  await list([measure]);
  await answer('measure_owner', 'IT');
  for (const day of [addDays(SOON, -11), addDays(SOON, 30)]) {
    await answer('measure_date', day);
    expect(await items('measure_due_list')).toEqual([]);
  }
  await answer('measure_date', SOON);
  const [item] = await items('measure_due_list');
  expect(item).toMatchObject({ title: 'Payroll DPIA', detail: 'Rotate the keys (IT)', due: SOON });

  await list([]);
  expect(await items('measure_due_list')).toEqual([]);
  await list([measure]);
  await owner.call('/api/action_items/dismiss', { keys: [item.key], reason: 'Seen in the console' });
  expect(await items('measure_due_list')).toEqual([]);
});

test('an entity’s assessments include a DPIA that names it among several vendors', async () => {
  const [first, second, third] = await Promise.all(['A', 'B', 'C'].map((name) => newEntity(owner, name)));
  const { dpia_id } = await assess(owner, [first, second], 'dpia_controller_processors');
  const found = async (filter) =>
    (await owner.call('/api/dpia/get_list_of_dpias', filter)).list_of_dpias.map(({ id }) => id);
  expect([await found({ about: second }), await found({ entity: second })]).toEqual([[dpia_id], []]);
  expect(await found({ about: third })).toEqual([]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { actionItemsOf, inDays } from '../support/action-items';
import { answeredAssessment, HIGH } from '../support/assessment-documents';
import { newAccount, send } from '../support/client';
import { startMailServer, tokenIn } from '../support/mail-server';
import { addCustomer, queueNotice } from '../support/notices';
import { loadSamples } from '../support/sample-data';
import { startServer } from '../support/server';

let mail, server, owner, ids;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
  ids = await loadSamples(owner);
});
afterAll(async () => {
  await server.stop();
  mail.drop();
});

const { items, names, act, update, dashboard } = actionItemsOf(() => owner);

test('a notice’s objections, silences and bounces are items until they are settled', async () => {
  const recipients = [];
  for (const [name, notification_type] of Object.entries({ alder: 5, birch: 5, cedar: 2, damson: 1 }))
    recipients.push({ ...(await addCustomer(owner, name, `${name}@example.com`)), notification_type });
  const notice = await queueNotice(owner, recipients, { start_date: inDays(30) });
  await notice.sendAll().then(notice.settled);
  const respond = (to, response) =>
    send(server, '/api/notification/respond', { token: tokenIn(mail.to(`${to}@example.com`)[0]), response });
  const details = async (list) => (await items(list)).map(({ detail }) => detail);
  async function expectWaiting(waiting) {
    expect((await dashboard()).awaited_notices).toMatchObject([{ waiting }]);
    expect((await notice.call('show_sent_emails')).answers.waiting).toBe(waiting);
  }

  await expectWaiting(3);
  expect(await details('permission_outstanding_list')).toEqual(['2 entities still to agree, of 3 waiting']);
  await respond('alder', 'objected');
  await respond('cedar', 'confirmed');
  await expectWaiting(1);
  expect(await details('open_objection_list')).toEqual(['1 entity objected']);
  const [item] = await items('permission_outstanding_list');
  await act('assign', item, { due_date: inDays(60) });
  expect(await items('permission_outstanding_list')).toMatchObject([
    { detail: '1 entity still to agree', due: inDays(30) },
  ]);

  const { email_id } = (await notice.sentEmails()).at(-1);
  await owner.call('/api/notification/resolve_email', { email_id, function: 'mark_bounced' });
  expect(await details('undelivered_notice_list')).toEqual(['1 entity not reached']);
  for (const to of ['alder', 'birch']) await respond(to, 'agreed');
  expect([await details('open_objection_list'), await details('permission_outstanding_list')]).toEqual([[], []]);
  expect((await dashboard()).awaited_notices).toEqual([]);
});

test('consent is no longer outstanding from a customer whose terms are stated to be notice', async () => {
  const user = await newAccount(server);
  const customer = await addCustomer(user, 'Gum', 'gum@example.com');
  const notice = await queueNotice(user, [{ ...customer, notification_type: 5 }], {
    notification_category: 'new_subprocessor',
  });
  await notice.sendAll().then(notice.settled);
  expect(await items('permission_outstanding_list', {}, user)).toHaveLength(1);
  const terms = { kind: 'notice', notice: { amount: 30, unit: 'days' }, objection: null, receipt: null };
  await notice.call('set_terms', { entity_ids: [customer.entity_id], terms, reason: 'Order form' });
  expect(await items('permission_outstanding_list', {}, user)).toEqual([]);
});

test('a sub-processor’s start is an item while a customer’s terms are unknown, or its period ends too late', async () => {
  const user = await newAccount(server);
  const customer = await addCustomer(user, 'Hazel', 'hazel@example.com');
  const notice = await queueNotice(user, [customer], {
    notification_category: 'new_subprocessor',
    start_date: inDays(20),
  });
  const uncleared = () => items('start_not_cleared_list', {}, user);
  async function stateNotice(amount) {
    const terms = { kind: 'notice', notice: { amount, unit: 'days' }, objection: null, receipt: null };
    await notice.call('set_terms', { entity_ids: [customer.entity_id], terms, reason: 'Order form' });
    return uncleared();
  }
  expect(await uncleared()).toEqual([]);
  await notice.sendAll().then(notice.settled);
  expect(await uncleared()).toMatchObject([{ detail: '1 customer not cleared by then', due: inDays(20) }]);
  expect(await stateNotice(30)).toHaveLength(1);
  expect(await stateNotice(10)).toEqual([]);
});

test('archiving starts the time to delete, and a deletion notice closes it', async () => {
  const entity_id = ids.Cliniques;
  const [{ contact_id }] = (await owner.call('/api/entity/contacts/get', { entity_id })).contacts;
  const old = await queueNotice(owner, [{ entity_id, contact_id }], { notification_category: 'data_deletion' });
  await old.sendAll().then(old.settled);
  await server.sql(`update notification_emails set sent_at = '2020-01-02T09:00:00Z' where entity_id = '${entity_id}'`);
  await update(entity_id, 'active', false);
  expect(await items('deletion_due_list')).toMatchObject([{ entity_id, due: inDays(60) }]);

  const draft = await owner.call('/api/notification/setup_new', { notification_name: 'Goodbye', entity_id });
  expect(await owner.call('/api/notification/recipients_get', draft)).toMatchObject({
    notification_recipient_list: [{ email: 'dpo@valmorel.example' }],
  });
  const notice = await queueNotice(owner, [{ entity_id, contact_id }], { notification_category: 'data_deletion' });
  await notice.sendAll().then(notice.settled);
  expect(await items('deletion_due_list')).toEqual([]);
});

test('an assessment is listed for a high risk until the authority is consulted, and for a review that is near', async () => {
  const assessment = await answeredAssessment(owner, { isFull: true, residual: HIGH });
  const plan = (day) =>
    assessment.call('edit_info', { update_function: 'update_info', update_data: { assessment_scheduled_action: day } });
  await plan(inDays(31));
  expect([await names('high_risk_list'), await names('assessment_review_list')]).toEqual([['Payroll'], []]);
  await plan(inDays(30));
  expect(await items('assessment_review_list')).toMatchObject([{ due: inDays(30) }]);
  expect((await dashboard()).assessments).toMatchObject({ unfinished: 1, next_reviews: [{ review_date: inDays(30) }] });

  const total = async (document) => (await owner.call('/api/dpia/get_list_of_dpias', { document })).total;
  expect([await total('no'), await total('yes')]).toEqual([1, 0]);

  const { doc_version_id } = await assessment.generate();
  expect([await total('no'), await total('yes')]).toEqual([0, 1]);
  const consultation = { authority: 'The supervisory authority', consulted_on: inDays(-1), outcome: 'No objection' };
  await assessment.call('doc_record_consultation', { doc_version_id, consultation });
  expect(await names('high_risk_list')).toEqual([]);
});

test('a risk that turns high after the consultation is an item again, as it is an obstacle to approval', async () => {
  const user = await newAccount(server);
  const { call, generate, ratings } = await answeredAssessment(user, { isFull: true });
  const rateHigh = (rating) => call('answer_question', { ...rating, answer: HIGH });
  await rateHigh(ratings[0]);
  const { doc_version_id } = await generate();
  const consultation = { authority: 'The supervisory authority', consulted_on: inDays(-1), outcome: 'No objection' };
  await call('doc_record_consultation', { doc_version_id, consultation });
  expect(await items('high_risk_list', {}, user)).toEqual([]);
  await rateHigh(ratings[1]);
  expect((await call('doc_get_sign_off')).obstacles).toContain('no_consultation');
  expect(await items('high_risk_list', {}, user)).toHaveLength(1);
});

test('a notice is an item while it waits in the queue, also for an entity with no address', async () => {
  const user = await newAccount(server);
  await addCustomer(user, 'Elm', 'elm@example.com');
  const { entity_id } = await addCustomer(user, 'Fir', null);
  const notice = await queueNotice(user, ['all_customers'], { button_type: 2 });
  const unsent = async () => (await items('unsent_notice_list', {}, user)).map(({ detail }) => detail);
  expect(await unsent()).toEqual(['2 entities still in the queue']);
  await notice.sendAll().then(notice.settled);
  expect(await unsent()).toEqual(['1 entity still in the queue']);
  await notice.call('que_edit_item', { function: 'delete_entity', entity_id });
  expect(await unsent()).toEqual([]);

  const awaited = async () => (await user.call('/api/dashboard/get_data')).awaited_notices;
  expect(await awaited()).toMatchObject([{ waiting: 1 }]);
  await server.sql(
    `update notification_emails set sent_at = '${inDays(-31)}T09:00:00Z' where email = 'elm@example.com'`,
  );
  expect(await awaited(), 'a receipt is awaited for a month').toEqual([]);
});

test('an approval is its approver’s item until it is given, and again once the text changes', async () => {
  const approver = await owner.addColleague('user');
  const assessment = await answeredAssessment(owner);
  const { doc_version_id } = await assessment.generate();
  expect((await items('approval_waiting_list')).filter(({ key }) => key.endsWith(assessment.dpia_id))).toEqual([]);
  await assessment.call('doc_name_approver', { approver_id: approver.session.user_id });
  const waiting = () => items('mine', {}, approver);
  expect(await waiting()).toMatchObject([
    { kind: 'approval_waiting_list', link: `/assessment/builder/${assessment.dpia_id}/doc?panel=sign-off` },
  ]);

  await assessment.call('doc_record_advice', { doc_version_id, advice: { opinion: 'no_dpo', dpo_name: '', text: '' } });
  await assessment.call('doc_approve', { doc_version_id, approval: { review_date: inDays(300) } }, approver);
  expect(await waiting()).toEqual([]);
  await assessment.save(doc_version_id, '<p>Another text</p>');
  expect(await waiting()).toMatchObject([{ detail: `Changed since version ${doc_version_id} was approved` }]);
});

test('a ROPA review is due and overdue on the same days, in the entity’s tab and in its item', async () => {
  const entity_id = ids.Nebelhorn;
  await owner.call('/api/entity/ropa/create_entity_ropa', { entity_id });
  async function inBoth(days) {
    await owner.call('/api/entity/ropa/update_entity_ropa', {
      entity_id,
      field_to_update: 'review_date',
      update_data: inDays(days),
    });
    const { flags } = await owner.call('/api/entity/ropa/get_entity_ropa', { entity_id });
    return [flags.find(({ flag }) => flag === 'review_due')?.text, (await items('ropa_review_list'))[0]?.due];
  }
  expect(await inBoth(31)).toEqual([undefined, undefined]);
  for (const days of [30, 0]) expect(await inBoth(days)).toEqual(['The record is due for review.', inDays(days)]);
  expect(await inBoth(-1)).toEqual(['Its review is overdue.', inDays(-1)]);
  await update(entity_id, 'entity_legal_name', 'Gipfel Holding AG');
  expect(await names('ropa_review_list'), 'named as on the page that it opens').toEqual(['Nebelhorn']);
});

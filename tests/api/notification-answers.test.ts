import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays } from '#contract/rules/count-days';
import { EXEMPT, sendingDay } from '#contract/rules/go-live';
import { newAccount, send } from '../support/client';
import { buttonsIn, startMailServer, tokenIn } from '../support/mail-server';
import { addCustomer, addCustomerWithTerms, queueNotice } from '../support/notices';
import { startServer } from '../support/server';

let mail, server, owner;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
});
beforeEach(() => void (mail.received.length = 0));
afterAll(async () => {
  await server.stop();
  mail.drop();
});

const inDays = (days) => addDays(sendingDay(new Date().toISOString()), days);
const respond = (to, response, reason) =>
  send(server, '/api/notification/respond', { token: tokenIn(mail.to(`${to}@example.com`).at(-1)), response, reason });

async function sentTo(types) {
  const recipients = [];
  for (const [name, notification_type] of Object.entries(types))
    recipients.push({ ...(await addCustomer(owner, name, `${name}@example.com`)), notification_type });
  const notice = await queueNotice(owner, recipients);
  await notice.sendAll();
  await notice.settled();
  return { ...notice, recipients };
}

test('following every link records nothing; pressing the button does', async () => {
  const notice = await sentTo({ alder: 5 });
  const [received] = mail.received;
  for (const url of Object.values<string>(buttonsIn(received))) {
    expect(received.text).toContain(`\n${url}`);
    for (const method of ['HEAD', 'GET']) expect((await fetch(url, { method })).status).toBe(200);
  }
  const question = await send(server, '/api/notification/get_question', { token: tokenIn(received) });
  expect(question.body).toMatchObject({ entity_name: 'alder', company_name: 'Example Retail', response: null });
  expect(await notice.sentEmails()).toMatchObject([{ response: null }]);
  expect(JSON.stringify(await server.sql('select * from notification_links'))).not.toContain(tokenIn(received));

  for (const _press of [1, 2])
    expect((await respond('alder', 'objected', 'Not the US')).body).toEqual({ status: 'success' });
  expect(await notice.sentEmails()).toMatchObject([{ response: 'objected', response_reason: 'Not the US' }]);
  const { history } = await owner.call('/api/entity/get_history', notice.recipients[0]);
  expect(history.slice(0, 2)).toMatchObject([{ action: 'objected', reason: 'Not the US' }, { action: 'sent' }]);
});

test('each notification type has its own buttons, and each button’s link takes its answer', async () => {
  const notice = await sentTo({ t0: 0, t1: 1, t2: 2, t3: 3, t4: 4, t5: 5 });
  const buttons = [0, 1, 2, 3, 4, 5].map((type) =>
    Object.keys(buttonsIn(mail.to(`t${type}@example.com`)[0])).join(' / '),
  );
  expect(buttons).toEqual(['', '', 'Confirm receipt', 'Confirm receipt / I object', 'I agree', 'I agree / I object']);
  const answers = { t2: 'confirmed', t3: 'objected', t4: 'agreed', t5: 'objected' };
  for (const [to, response] of Object.entries(answers)) await respond(to, response);
  expect((await notice.sentEmails()).map(({ response }) => response)).toEqual([null, null, ...Object.values(answers)]);
});

test('a link gives only the answers that its email offered, and a receipt withdraws no objection', async () => {
  const notice = await sentTo({ birch: 3 });
  expect((await respond('birch', 'agreed')).status).toBe(400);
  expect((await send(server, '/api/notification/respond', { token: 'made-up', response: 'agreed' })).status).toBe(404);
  await respond('birch', 'objected');
  await respond('birch', 'confirmed');
  const [email] = await notice.sentEmails();
  expect(email.response).toBe('objected');
  expect((await notice.call('get_email', email)).answers).toMatchObject([
    { response: 'objected' },
    { response: 'confirmed' },
  ]);
});

test('reminders go once, to those who are waited for, and the evidence holds every word and answer', async () => {
  const notice = await sentTo({ cedar: 2, damson: 4, elm: 5, fir: 1 });
  await respond('cedar', 'confirmed');
  const { email_id } = (await notice.sentEmails())[1];
  await notice.call('record_answer', { email_id, response: 'agreed', answered_on: inDays(0), reason: '=By letter' });
  expect((await notice.call('show_sent_emails')).answers).toEqual({ confirmed: 1, agreed: 1, objected: 0, waiting: 1 });

  const clicks = await Promise.all([notice.call('send_reminders'), notice.call('send_reminders')]);
  expect(clicks[0].reminded + clicks[1].reminded).toBe(1);
  await expect.poll(() => mail.received.at(-1).subject, { timeout: 20_000 }).toBe('Reminder: For elm');
  await respond('elm', 'objected', 'Too soon');
  expect((await notice.call('show_sent_emails', { answer: 'objected' })).sent_emails).toMatchObject([
    { entity_name: 'elm', entity_emails_list: [{ response: 'objected', reminders: [{}] }] },
  ]);

  const workbook = unzipSync(Buffer.from((await notice.call('export_evidence')).content_base64, 'base64'));
  const words = Object.values(workbook)
    .map((part) => strFromU8(part))
    .join('');
  for (const part of [
    'fir@example.com',
    'Dear Privacy Team',
    'Reminder: For elm',
    'Too soon',
    '=By letter',
    'By the link, from 127.0.0.1',
  ])
    expect(words).toContain(part);
});

test('the go-live date follows each contract, and silence clears only where notice is enough', async () => {
  const user = await newAccount(server);
  const told = await addCustomerWithTerms(user, 'told', 'prior_notification_new_subprocessor', 30);
  await addCustomerWithTerms(user, 'asked', 'prior_permission_new_subprocessor', 5);
  const unread = await addCustomer(user, 'unread', 'unread@example.com');
  const notice = await queueNotice(user, ['must_be_told', 'must_consent', 'terms_unknown'], {
    notification_category: 'new_subprocessor',
    notification_main_text: 'Answer by {{respond_by}}',
    start_date: inDays(20),
  });
  await addCustomer(user, 'forgotten', null);
  const goLive = () => notice.call('get_go_live');
  const standings = async () => (await goLive()).entities.map(({ standing }) => standing);
  expect(await goLive()).toMatchObject({
    earliest_lawful_date: null,
    left_out: [{ entity_name: 'forgotten' }],
    entities: [
      { entity_name: 'asked', too_late: false, lacks_button: false },
      { entity_name: 'told', too_late: true, earliest: inDays(31) },
      { entity_name: 'unread', status: 'blocking' },
    ],
  });

  await notice.sendAll();
  await notice.settled();
  expect(Object.keys(buttonsIn(mail.to('told@example.com')[0]))).toEqual(['Confirm receipt', 'I object']);
  await server.sql(
    `update notification_emails set sent_at = '${inDays(-40)}T09:00:00.000Z' where notification_id = '${notice.notification_id}'`,
  );
  expect(await standings()).toEqual(['awaiting_consent', 'period_ended', 'unknown_terms']);

  await respond('asked', 'agreed');
  const terms = { kind: 'notice', notice: { amount: 45, unit: 'days' }, objection: null, receipt: null };
  await notice.call('set_terms', { entity_ids: [unread.entity_id], terms, reason: 'Order form' });
  expect(await standings()).toEqual(['agreed', 'period_ended', 'period_running']);
  expect((await goLive()).earliest_lawful_date).toBe(inDays(6));

  const [{ entity_emails_list }] = (await user.call('/api/entity/notification/get', told)).notifications;
  await notice.call('resolve_email', { email_id: entity_emails_list[0].email_id, function: 'mark_bounced' });
  await respond('unread', 'objected');
  expect(await standings()).toEqual(['agreed', 'undelivered', 'objected']);
  expect(await notice.call('setup_get_notification')).toMatchObject({ bounces: 1, objections: 1 });
  expect((await goLive()).earliest_lawful_date).toBeNull();
});

test('the answer page names the entity as its letter does, and not by the account’s own name for it', async () => {
  const gorse = await addCustomer(owner, 'Gorse (slow payer)', 'gorse@example.com');
  const legalName = { field_to_update: 'entity_legal_name', update_data: 'Gorse AB' };
  await owner.call('/api/entity/update_entity_info', { entity_id: gorse.entity_id, ...legalName });
  const notice = await queueNotice(owner, [{ ...gorse, notification_type: 2 }]);
  await notice.sendAll();
  await notice.settled();
  const { body } = await send(server, '/api/notification/get_question', { token: tokenIn(mail.received[0]) });
  expect(body.entity_name).toBe('Gorse AB');
});

test('a receipt leaves consent awaited, and a pressed button outranks an answer dated ahead of it', async () => {
  const notice = await sentTo({ hazel: 5 });
  const [{ email_id }] = await notice.sentEmails();
  const tomorrow = addDays(new Date().toISOString().slice(0, 10), 1);
  const record = (response) =>
    notice.call('record_answer', { email_id, response, answered_on: tomorrow, reason: 'Call' });
  await record('confirmed');
  expect((await notice.call('show_sent_emails')).answers).toMatchObject({ confirmed: 0, waiting: 1 });
  await record('agreed');
  await respond('hazel', 'objected');
  expect(await notice.sentEmails()).toMatchObject([{ response: 'objected' }]);
});

test('no date is lawful before the last notice’s period has ended, or while an objection stood', async () => {
  const user = await newAccount(server);
  const { entity_id } = await addCustomerWithTerms(user, 'ivy', 'prior_notification_new_subprocessor', 10);
  const notice = await queueNotice(user, ['must_be_told'], {
    notification_category: 'new_subprocessor',
    notification_main_text: 'Answer by {{respond_by}}',
  });
  for (const served_on of ['2025-03-01', '2025-03-05'])
    await notice.call('record_service', { entity_id, method: 'post', served_on, served_to: 'Ivy', note: '' });
  const [, { email_id }] = await notice.sentEmails();
  expect((await notice.call('get_email', { email_id })).notification_main_text).toContain('by 15 March 2025');
  expect((await notice.call('get_go_live')).earliest_lawful_date).toBe('2025-03-16');

  for (const [response, answered_on] of Object.entries({ objected: '2025-03-10', agreed: '2025-04-20' }))
    await notice.call('record_answer', { email_id, response, answered_on, reason: 'By letter' });
  expect(await notice.call('get_go_live')).toMatchObject({
    earliest_lawful_date: '2025-04-20',
    entities: [{ standing: 'agreed' }],
  });
});

test('an objection is settled by keeping their data from the sub-processor, and stays on record', async () => {
  const user = await newAccount(server);
  const { entity_id } = await addCustomerWithTerms(user, 'juniper', 'prior_permission_new_subprocessor', 5);
  await addCustomerWithTerms(user, 'larch', 'prior_notification_new_subprocessor', 10);
  const notice = await queueNotice(user, ['must_consent', 'must_be_told'], {
    notification_category: 'new_subprocessor',
  });
  await notice.sendAll().then(notice.settled);
  await respond('juniper', 'objected', 'Not outside Germany');
  const state = async () => [
    (await notice.call('get_go_live')).earliest_lawful_date,
    (await user.call('/api/action_items/get_counts')).counts.open_objection_list,
  ];
  expect(await state()).toEqual([null, 1]);

  await notice.call('set_terms', { entity_ids: [entity_id], terms: EXEMPT, reason: 'They stay in Frankfurt' });
  expect(await state()).toEqual([inDays(11), 0]);
  const { content_base64 } = await notice.call('export_evidence');
  const texts = strFromU8(unzipSync(Buffer.from(content_base64, 'base64'))['xl/sharedStrings.xml']);
  expect(texts).toMatch(/Not outside Germany.*They stay in Frankfurt.*gets none of their data/s);

  await notice.call('set_terms', { entity_ids: [entity_id], terms: null, reason: 'Frankfurt is closing' });
  expect(await state()).toEqual([null, 1]);
});

test('a customer who was left out can be added after sending, with the buttons that its contract calls for', async () => {
  const user = await newAccount(server);
  const maple = await addCustomerWithTerms(user, 'maple', 'prior_notification_new_subprocessor', 10);
  const notice = await queueNotice(user, ['must_be_told'], { notification_category: 'new_subprocessor' });
  await notice.sendAll().then(notice.settled);
  const oak = await addCustomerWithTerms(user, 'oak', 'prior_permission_new_subprocessor', 5);
  expect((await notice.call('get_go_live')).left_out).toMatchObject([oak]);

  await notice.call('que_add_entities', { entity_ids: [maple.entity_id, oak.entity_id] });
  expect((await notice.queue()).notification_que_list).toMatchObject([oak]);
  await notice.sendAll().then(notice.settled);
  expect(mail.received.map((one) => [one.rcpt[0], Object.keys(buttonsIn(one))[0]])).toEqual([
    ['maple@example.com', 'Confirm receipt'],
    ['oak@example.com', 'I agree'],
  ]);
});

import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { CATEGORIES } from '#contract/rules/notifications';
import { newAccount } from '../support/client';
import { buttonsIn, startMailServer } from '../support/mail-server';
import { addCustomer, draftNotice, queueNotice } from '../support/notices';
import { startServer } from '../support/server';

let mail, server, owner, alder, birch;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
  alder = await addCustomer(owner, 'Alder', 'ann@alder.example', 'Ann');
  birch = await addCustomer(owner, 'Birch', 'ben@birch.example', 'Ben');
});
beforeEach(() => void (mail.received.length = 0));
afterAll(async () => {
  await server.stop();
  mail.drop();
});

async function groupOf({ notification_id }) {
  const { notifications } = await owner.call('/api/notification/list_all');
  return Object.keys(notifications).find((group) => notifications[group].some(({ id }) => id === notification_id));
}

async function sendAll(notice) {
  await notice.sendAll();
  await notice.settled();
}

test('a draft becomes a queue, which sends nothing, and then goes to each entity apart', async () => {
  const notice = await draftNotice(owner, [alder, birch], {
    notification_main_text: 'Dear {{contact_name}},\n\n1 < 2',
  });
  expect(await groupOf(notice)).toBe('drafts');
  expect((await notice.send('send_que_add', { function: 'send_all' })).status).toBe(409);
  expect(await notice.call('que_create')).toMatchObject({ status: 'created' });
  expect([await groupOf(notice), mail.received]).toEqual(['que', []]);

  await notice.call('que_edit_item', { function: 'send_single', entity_id: alder.entity_id });
  await notice.settled();
  expect(await notice.queue()).toMatchObject({
    notification_que_list: [{ entity_name: 'Birch' }],
    notification_sent_emails_list: [{ entity_name: 'Alder' }],
  });
  await sendAll(notice);
  expect(await groupOf(notice)).toBe('sent');
  expect(mail.received).toMatchObject([
    { rcpt: ['ann@alder.example'], subject: 'For Alder', text: 'Dear Ann,\n\n1 < 2' },
    { rcpt: ['ben@birch.example'], html: expect.stringContaining('<p>Dear Ben,</p><p>1 &lt; 2</p>') },
  ]);
  expect(mail.received[0].raw).not.toMatch(/birch|Ben\b/i);
  expect(await notice.sentEmails()).toMatchObject([
    { state: 'accepted', detail: '250 Queued as 42', response: null, message_id: mail.received[0].messageId },
    { response: null },
  ]);
});

test('a line break adds no header, and markup or a field in a name stays text', async () => {
  const name = '<img src=x> & "Sons" {{secret}}';
  const odd = await addCustomer(owner, name, 'odd@example.com', '"A" <b@evil.example>, B');
  const notice = await queueNotice(owner, [odd], {
    notification_subject: 'Hello\r\nBcc: one@evil.example {{note}}',
    notification_main_text: '<p>To {{entity_name}}<script>alert(1)</script></p>',
    merge_values: { note: 'a\nBcc: two@evil.example', secret: 'hidden' },
  });
  const manual = { function: 'add_manual_contact', entity_id: odd.entity_id, email: 'x@example.com' };
  expect((await notice.send('que_edit_item', { ...manual, name: 'X\r\nBcc: three@evil.example' })).status).toBe(400);
  await sendAll(notice);

  const [{ rcpt, headers, subject, html, text, to }] = mail.received;
  expect([rcpt, headers.has('bcc'), to.value.length]).toEqual([['odd@example.com'], false, 1]);
  expect(subject).toBe('Hello Bcc: one@evil.example a Bcc: two@evil.example');
  expect(text).toBe(`To ${name}`);
  expect(html).not.toMatch(/<img|<script/);
});

test('an unfilled placeholder in one message blocks them all, until it is filled', async () => {
  const notice = await queueNotice(owner, [alder, birch]);
  const update_data = { notification_main_text: 'Your case is {{Case number}}.' };
  await notice.call('que_edit_item', { function: 'update_message', entity_id: birch.entity_id, update_data });
  const { status, body } = await notice.send('send_que_add', { function: 'send_all' });
  expect([status, body.error]).toEqual([400, expect.stringMatching(/Birch still has \{\{case_number\}\}/)]);
  expect((await notice.settled()).progress.held).toBe(2);

  await notice.edit('merge_values', { case_number: '17' });
  await sendAll(notice);
  expect(mail.received.map(({ text }) => text).sort()).toEqual(['Dear Ann', 'Your case is 17.']);
});

test('nobody is asked to answer by a day that has passed', async () => {
  const notice = await queueNotice(owner, [alder], {
    notification_main_text: 'Object by {{respond_by}}',
    start_date: new Date().toISOString().slice(0, 10),
  });
  const { status, body } = await notice.send('send_que_add', { function: 'send_all' });
  expect([status, body.error]).toEqual([400, expect.stringContaining('leaves time to answer')]);
});

test.each([
  ['breach', 'breach_contacts', 2],
  ['breach', 'terms_unknown', 2],
  ['new_subprocessor', 'terms_unknown', 5],
  ['new_transfer_mechanism', 'breach_contacts', 5],
  ['notification_of_amended_TOMs', 'all_customers', 3],
])('a %s notice to %s has the buttons that its text speaks of', async (notification_category, list, type) => {
  const { notification_que_list } = await (await queueNotice(owner, [list], { notification_category })).queue();
  const { recipient_list } = notification_que_list.find(({ entity_id }) => entity_id === alder.entity_id);
  expect(recipient_list[alder.contact_id].notification_type).toBe(type);
});

test('a test email takes unsaved fields, loose or gathered', async () => {
  const notice = await draftNotice(owner, []);
  await notice.call('send_test_email', { notification_subject: 'Loose' });
  await notice.call('send_test_email', { fields: { notification_subject: 'Gathered' } });
  expect(mail.received.map(({ subject }) => subject)).toEqual(['[Test] Loose', '[Test] Gathered']);
});

test('every category has a template that can be sent once its blanks are filled', async () => {
  const { template_directory, notification_templates } = await owner.call('/api/notification/setup_get_templates');
  for (const category of CATEGORIES) expect(template_directory[category]).not.toEqual([]);
  for (const [id, { notification_subject, notification_main_text }] of Object.entries(notification_templates)) {
    if (id === 'custom') continue;
    const blanks = [...`${notification_subject}${notification_main_text}`.matchAll(/\{\{(\w+)\}\}/g)];
    const notice = await queueNotice(owner, [{ ...alder, notification_type: 0 }], {
      notification_template: id,
      merge_values: Object.fromEntries(blanks.map(([, name]) => [name, 'not yet known'])),
      start_date: '2099-03-03',
    });
    await sendAll(notice);
    for (const part of ['Dear Ann', 'Example Retail', 'our data processing agreement', owner.email])
      expect(mail.received.at(-1).text, id).toContain(part);
  }
  expect(mail.received.slice(0, 4).map((one) => Object.keys(buttonsIn(one)))).toEqual([
    ['Confirm receipt'],
    ['Confirm receipt'],
    ['Confirm receipt', 'I object'],
    ['I agree', 'I object'],
  ]);
});

test('an account’s own template starts a new draft', async () => {
  const source = await draftNotice(owner, [], { notification_subject: 'Our own words', button_type: 4 });
  const { template_id } = await source.call('setup_save_template', { template_name: 'Ours' });
  const copy = await owner.call('/api/notification/setup_new', {
    notification_name: 'Copy',
    notification_template: template_id,
  });
  await owner.call('/api/notification/setup_delete_template', { template_id });
  expect(await owner.call('/api/notification/setup_get_notification', copy)).toMatchObject({
    notification_subject: 'Our own words',
    button_type: 4,
  });
});

test('a colleague’s change is shown, not overwritten', async () => {
  const notice = await draftNotice(owner, [], { notification_subject: 'Theirs' });
  const edit = { field_to_update: 'notification_subject', update_info: 'Mine', previous_data: 'Older' };
  expect(await notice.send('setup_edit_notification', edit)).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('“Theirs”') },
  });
});

test('an entity without an address is named, and keeps the notice in the queue until it is served by hand', async () => {
  const other = await newAccount(server);
  await addCustomer(other, 'Alder', 'ann@alder.example');
  const cedar = await addCustomer(other, 'Cedar', null);
  const leaver = await addCustomer(other, 'Damson', 'dee@damson.example');
  const notice = await draftNotice(other, ['breach_contacts']);
  await other.call('/api/entity/contacts/delete', leaver);
  const named = [{ entity_name: 'Cedar' }, { entity_name: 'Damson' }];
  expect((await notice.call('recipients_get', { list_type: 'everything' })).without_address).toMatchObject(named);
  expect((await notice.call('que_create')).without_address).toMatchObject(named);

  await notice.sendAll();
  await notice.call('que_edit_item', { function: 'delete_entity', entity_id: leaver.entity_id });
  expect((await notice.settled()).stage).toBe('que');
  const service = { ...cedar, method: 'post', served_on: '2025-03-03', served_to: 'The directors', note: 'Recorded' };
  await Promise.all([notice.call('record_service', service), notice.call('record_service', service)]);
  expect((await notice.settled()).stage).toBe('sent');
  expect(await notice.sentEmails()).toMatchObject([
    { state: 'accepted' },
    { state: 'by_hand', detail: 'By post. Recorded' },
  ]);
});

test('the queue’s recipients can be added, changed and removed', async () => {
  const second = await owner.call('/api/entity/contacts/new', { ...alder, name: 'Abe', email: 'abe@alder.example' });
  const notice = await queueNotice(owner, [alder, birch]);
  const edit = async (input) => (await notice.call('que_edit_item', { entity_id: alder.entity_id, ...input })).status;
  expect([
    await edit({ function: 'add_contact', contact_id: second.contact_id }),
    await edit({ function: 'add_manual_contact', name: 'Legal', email: 'legal@alder.example' }),
    await edit({ function: 'update_contact', contact_id: second.contact_id, update_data: { notification_type: 5 } }),
    await edit({ function: 'delete_contact', contact_id: alder.contact_id }),
    await edit({ function: 'delete_entity', entity_id: birch.entity_id }),
  ]).toEqual(['added', 'added', 'updated', 'deleted', 'deleted']);
  await expect(edit({ function: 'add_manual_contact', name: '', email: 'ABE@alder.example' })).rejects.toThrow(
    'already',
  );

  await sendAll(notice);
  expect(Object.fromEntries(mail.received.map((one) => [one.rcpt, Object.keys(buttonsIn(one))]))).toEqual({
    'legal@alder.example': [],
    'abe@alder.example': ['I agree', 'I object'],
  });
});

test('removing the last entity takes the notification out of the queue, and loses no text', async () => {
  const notice = await queueNotice(owner, [alder]);
  await notice.call('que_edit_item', { function: 'delete_entity', entity_id: alder.entity_id });
  expect(await groupOf(notice)).toBe('drafts');
  expect(await notice.call('setup_delete_notification')).toEqual({ status: 'deleted' });
  expect((await notice.send('setup_get_notification')).status).toBe(404);
});

test('what was sent cannot be edited, and outlives its notification in the entity’s record', async () => {
  const elm = await addCustomer(owner, 'Elm', 'eve@elm.example');
  const notice = await queueNotice(owner, [elm]);
  await sendAll(notice);
  for (const [name, input] of [
    ['setup_edit_notification', { field_to_update: 'notification_subject', update_info: 'Changed' }],
    ['recipients_edit', { recipient_list_function: 'clear_list' }],
    ['que_cancel', {}],
    ['que_edit_item', { ...elm, function: 'update_message', update_data: { notification_subject: 'Changed' } }],
    ['que_edit_item', { ...elm, function: 'update_contact', update_data: { email: 'x@elm.example' } }],
    ['que_edit_item', { ...elm, function: 'delete_contact' }],
    ['que_edit_item', { ...elm, function: 'delete_entity' }],
  ])
    expect((await notice.send(name, input)).status, JSON.stringify(input)).toBe(409);

  await notice.call('setup_delete_notification');
  expect(await groupOf(notice)).toBeUndefined();
  const { notifications } = await owner.call('/api/entity/notification/get', { entity_id: elm.entity_id });
  expect(await notice.call('get_email', notifications[0].entity_emails_list[0])).toMatchObject({
    notification_subject: 'For Elm',
  });
  expect((await owner.call('/api/entity/get_history', elm)).history[0]).toMatchObject({
    subject: 'notification',
    action: 'sent',
    subject_name: 'For Elm',
    after: 'eve@elm.example',
  });
});

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newAccount, send } from '../support/client';
import { addParties, AWARE, NOT_AFFECTED, RECORD, recordIncident } from '../support/incident-api';
import { smtpError, startMailServer, tokenIn } from '../support/mail-server';
import { addCustomer, queueNotice } from '../support/notices';
import { startServer } from '../support/server';

let mail, server, owner, ids;

beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
  ids = await addParties(owner);
});
afterAll(async () => {
  await server.stop();
  mail.drop();
});

const only = (...keys) => keys.map((key) => ids[key].entity_id);

const record = (fields = {}, user = owner) => recordIncident(user, fields);

describe('notices', () => {
  test('tell only those whose email the mail server accepted, and a bounce undoes that', async () => {
    const incident = await record({ what_happened: 'A <b>laptop</b> was stolen' });
    const notice = await incident.notice();
    expect(await notice.recipients()).toEqual(['=Elm', 'Alder', 'Birch', 'Cedar']);
    expect((await incident.call('get')).customer_tally).toMatchObject({ open: 4, told: 0 });
    mail.onRecipient = (address) => {
      if (address === 'birch@example.com') throw smtpError(550, 'No such user');
    };
    await notice.send();
    mail.onRecipient = () => undefined;

    const { text } = mail.to('alder@example.com').at(-1);
    for (const words of ['A <b>laptop</b> was stolen', 'Fri 28 Mar 2025, 17:00 CET', 'Not yet known'])
      expect(text).toContain(words);
    await send(server, '/api/notification/respond', {
      token: tokenIn(mail.to('alder@example.com').at(-1)),
      response: 'confirmed',
    });
    const { customers } = await incident.call('get');
    expect(customers).toMatchObject([
      { entity_name: '=Elm', standing: 'open' },
      { entity_name: 'Birch', standing: 'open', attempt: { state: 'failed' } },
      { entity_name: 'Cedar', standing: 'told', is_late: false },
      { entity_name: 'Alder', standing: 'told', is_late: true, tellings: [{ confirmed: true }] },
    ]);
    const { sent_emails } = await notice.call('show_sent_emails');
    const toCedar = sent_emails.find(({ entity_name }) => entity_name === 'Cedar').entity_emails_list[0];
    expect(customers[2].tellings[0].at).toBe(toCedar.sent_at);

    await owner.call('/api/notification/resolve_email', { email_id: toCedar.email_id, function: 'mark_bounced' });
    expect(await incident.customer('Cedar')).toMatchObject({ standing: 'open', attempt: { state: 'bounced' } });
    const served = { entity_id: ids.elm.entity_id, served_on: '2025-03-29', method: 'courier', served_to: 'Reception' };
    await notice.call('record_service', { ...served, note: '' });
    expect(await incident.customer('Elm')).toMatchObject({ standing: 'told', tellings: [{ day_only: true }] });
    expect(await incident.tally()).toMatchObject({ open: 2, told: 2, due_now: 1 });
    expect(await (await incident.notice()).recipients()).toEqual(['Birch', 'Cedar']);

    await incident.call('edit', { update_data: { measures_taken: 'We wiped it remotely' } });
    const followUp = await incident.notice('follow_up');
    expect(await followUp.recipients()).toEqual(['=Elm', 'Alder']);
    await followUp.send();
    expect(mail.to('alder@example.com').at(-1)).toMatchObject({
      subject: expect.stringMatching(/^Update on/),
      text: expect.stringContaining('We wiped it remotely'),
    });
    await notice.call('setup_delete_notification');
    expect((await incident.customer('Alder')).tellings).toHaveLength(2);
  });

  test('written under Notifications are named, and count once someone says so', async () => {
    const user = await newAccount(server, 'A Fifth Company');
    const [oak, pine] = [
      await addCustomer(user, 'Oak', 'oak@example.com'),
      await addCustomer(user, 'Pine', 'pine@example.com'),
    ];
    const incident = await record({}, user);
    const draft = await incident.notice();
    const unrelated = await queueNotice(user, [pine]);
    const other = await queueNotice(user, [oak], { notification_category: 'breach' });
    const { notification_id } = other;
    expect((await incident.call('get')).other_notices).toMatchObject([{ notification_id, stage: 'que', customers: 1 }]);
    await other.sendAll();
    await other.settled();
    expect(await incident.call('get')).toMatchObject({
      other_notices: [{ stage: 'sent' }],
      customer_tally: { told: 0 },
    });
    expect((await (await record({ affected: [pine.entity_id] }, user)).call('get')).other_notices).toEqual([]);

    await incident.call('count_notice', { notification_id });
    expect(await incident.customer('Oak')).toMatchObject({ standing: 'told' });
    expect(await incident.tally()).toMatchObject({ open: 1, told: 1 });
    expect(await draft.recipients()).toEqual(['Pine']);
    const { notices, other_notices } = await incident.call('get');
    expect([notices.map(({ is_other }) => is_other), other_notices]).toEqual([[false, true], []]);
    const refusalOf = async (notice, counts) =>
      (await incident.refusal('count_notice', { notification_id: notice.notification_id, counts })).error;
    expect(await refusalOf(other, true)).toMatch(/already counts/);
    expect(await refusalOf(unrelated, true)).toMatch(/Only a breach notice/);
    expect(await refusalOf(notices[0], false)).toMatch(/written under Notifications/);

    await incident.call('count_notice', { notification_id, counts: false });
    expect(await incident.tally()).toMatchObject({ open: 2, told: 0 });
  });

  test('in the built-in outbox have told nobody', async () => {
    const offline = await startServer();
    try {
      const user = await newAccount(offline);
      await addCustomer(user, 'Fir', 'fir@example.com');
      const incident = await record({}, user);
      await (await incident.notice()).send();
      expect(await incident.customer()).toMatchObject({ standing: 'open', tellings: [], attempt: { state: 'outbox' } });
    } finally {
      await offline.stop();
    }
  });

  test('pass what was typed into them on to a follow-up, and offer it to the record', async () => {
    const incident = await record({ affected: only('alder') });
    const notice = await incident.notice();
    const { merge_values } = await notice.call('setup_get_notification');
    const typed = { likely_consequences: 'Phishing' };
    await notice.call('setup_edit_notification', {
      field_to_update: 'merge_values',
      update_info: { ...merge_values, ...typed },
    });
    await notice.send();
    expect((await incident.call('get')).noticed_facts).toEqual(typed);
    const followUp = async () =>
      (await (await incident.notice('follow_up')).call('setup_get_notification')).merge_values;
    expect(await followUp()).toMatchObject(typed);

    await incident.call('edit', { update_data: { likely_consequences: 'None after all' } });
    expect((await incident.call('get')).noticed_facts).toEqual({});
    expect(await followUp()).toMatchObject({ likely_consequences: 'None after all' });
  });

  test('leave no action item for a customer told by other means, and the incident is then one to close', async () => {
    const user = await newAccount(server, 'A Fifth Company');
    await addCustomer(user, 'Gone', 'gone@example.com');
    await addCustomer(user, 'Unlisted', null);
    mail.onRecipient = () => Promise.reject(smtpError(550, 'No such user'));
    const incident = await record(RECORD, user);
    await (await incident.notice()).send();
    mail.onRecipient = () => undefined;
    async function open() {
      const { counts } = await user.call('/api/action_items/get_counts');
      return [counts.undelivered_notice_list, counts.unsent_notice_list, counts.open_incident_list];
    }
    expect(await open()).toEqual([1, 1, 0]);
    const outcome = { kind: 'told', at: AWARE.aware_at, how: 'By phone' };
    await incident.call('record_outcome', { party: 'remaining_customers', outcome });
    expect(await open()).toEqual([0, 0, 1]);
    await incident.call('close');
    expect(await open()).toEqual([0, 0, 0]);
  });

  test('keep one draft, which follows the incident and keeps what was typed into it', async () => {
    const incident = await record({ affected: only('alder', 'birch', 'cedar') });
    const notice = await incident.notice();
    const { merge_values } = await notice.call('setup_get_notification');
    const update_info = { ...merge_values, measures_taken: 'Our own words' };
    await notice.call('setup_edit_notification', { field_to_update: 'merge_values', update_info });
    await incident.call('edit', { update_data: RECORD });
    await incident.call('remove_customer', { entity_id: ids.birch.entity_id });
    const decision = { party: 'customer', entity_id: ids.cedar.entity_id, outcome: NOT_AFFECTED };
    await incident.call('record_outcome', decision);
    expect(await notice.recipients()).toEqual(['Alder']);

    await incident.call('add_customers', { affected: only('birch', 'alder') });
    await incident.notice();
    expect(await notice.recipients()).toEqual(['Alder', 'Birch']);
    expect(await notice.call('setup_get_notification')).toMatchObject({
      incident_id: incident.incident_id,
      merge_values: { what_happened: RECORD.what_happened, measures_taken: 'Our own words' },
    });

    await notice.call('que_create');
    const alder = { entity_id: ids.alder.entity_id };
    expect((await incident.refusal('draft_notice')).error).toMatch(/No customer is waiting/);
    expect((await incident.refusal('record_outcome', { ...decision, ...alder })).error).toMatch(/queued for Alder/);
    expect((await incident.refusal('remove_customer', alder)).error).toMatch(/stays on the record/);
  });
});

import { afterEach, beforeEach, expect, test } from 'vitest';
import { clientOf, newAccount, send, until } from '../support/client';
import { smtpError, startMailServer, tokenIn } from '../support/mail-server';
import { addCustomer, addCustomers, queueNotice } from '../support/notices';
import { startServer } from '../support/server';

let mail, server, owner;

beforeEach(async () => {
  mail = await startMailServer();
  server = await startServer(mail.settings());
  owner = await newAccount(server);
});
afterEach(async () => {
  await server.stop();
  mail.drop();
});

const never = () => new Promise(() => undefined);
const inQueue = async (notice) =>
  (await notice.queue()).notification_que_list.flatMap((item) => Object.values(item.recipient_list));
const addressesOf = (emails) => emails.map(({ email }) => email).sort();
const arrivals = () => mail.received.flatMap(({ rcpt }) => rcpt).sort();
const arrived = (count) =>
  until(
    async () => mail.received.length,
    (length) => length >= count,
  );

test('of 400 messages none is lost or repeated by a double click, a dropped server and a kill', async () => {
  const addresses = (await addCustomers(owner, 400)).sort();
  const notice = await queueNotice(owner, ['entity_main']);
  expect(mail.received).toEqual([]);

  // The server takes the 200th and goes away before replying. From the 300th it replies to none.
  mail.onMail = () => {
    if (mail.received.length === 200) mail.drop();
    return mail.received.length >= 300 && never();
  };
  await Promise.all([notice.sendAll(), notice.sendAll()]);
  await arrived(200);
  await until(
    () => inQueue(notice),
    (emails) => emails.some(({ detail }) => detail.includes('ECONNREFUSED')),
  );
  await mail.start();
  await notice.sendAll();
  await arrived(300);
  await server.kill();
  mail.onMail = () => undefined;
  await server.restart();

  const { progress, stage } = await notice.settled();
  await notice.sendAll();
  const [sent, unknown] = [await notice.sentEmails(), await inQueue(notice)];
  expect(new Set(arrivals()).size).toBe(arrivals().length);
  expect(arrivals()).toEqual(expect.arrayContaining(addressesOf(sent)));
  expect(addressesOf([...sent, ...unknown])).toEqual(addresses);
  expect(progress).toMatchObject({ accepted: sent.length, unknown: unknown.length, failed: 0, held: 0 });
  expect(addressesOf(unknown)).toEqual(
    expect.arrayContaining([...mail.received[199].rcpt, ...mail.received[299].rcpt]),
  );
  expect(unknown.length, 'one for each connection, twice').toBeLessThanOrEqual(6);
  expect(stage).toBe('que');

  for (const { email, email_id, message_id } of unknown) {
    const [first] = mail.to(email);
    expect(first?.messageId ?? message_id).toBe(message_id);
    await notice.call('resolve_email', { email_id, function: first ? 'mark_accepted' : 'resend' });
  }
  expect(await notice.settled()).toMatchObject({ stage: 'sent', progress: { accepted: 400 } });
  expect(arrivals()).toEqual(addresses);
}, 240_000);

test('an unknown email is repeated only on request, with the same Message-ID, and both links work', async () => {
  const notice = await queueNotice(owner, [
    { ...(await addCustomer(owner, 'Alder', 'a@alder.example')), notification_type: 3 },
  ]);
  mail.onMail = () => Promise.reject(smtpError(421, 'Shutting down'));
  await notice.sendAll();
  await notice.settled();
  const [{ email_id, state }] = await inQueue(notice);
  expect(state).toBe('unknown');
  expect((await notice.send('setup_delete_notification')).status).toBe(409);

  mail.onRecipient = () => Promise.reject(smtpError(550, 'No such user'));
  await notice.call('resolve_email', { email_id, function: 'resend' });
  expect((await notice.settled()).progress, 'the first copy may still have arrived').toMatchObject({
    unknown: 1,
    failed: 0,
  });

  mail.onRecipient = mail.onMail = () => undefined;
  const clicks = await Promise.all([1, 2].map(() => notice.send('resolve_email', { email_id, function: 'resend' })));
  expect(clicks.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  await notice.settled();
  const [first, second] = mail.received;
  expect([mail.received.length, second.messageId]).toEqual([2, first.messageId]);
  for (const copy of mail.received)
    expect(
      (await send(server, '/api/notification/respond', { token: tokenIn(copy), response: 'confirmed' })).status,
    ).toBe(200);
});

test('a refusal fails with its reason and can be mended, and a temporary failure is tried again by itself', async () => {
  const gone = await addCustomer(owner, 'Alder', 'gone@alder.example');
  const notice = await queueNotice(owner, [gone, await addCustomer(owner, 'Birch', 'busy@birch.example')]);
  const tries = [];
  mail.onRecipient = (address) => {
    if (address.startsWith('gone')) throw smtpError(550, 'No such user here');
    if (address.startsWith('busy') && tries.push(performance.now()) === 1) throw smtpError(451, 'Greylisted');
  };
  await notice.sendAll();
  expect(await notice.settled()).toMatchObject({ stage: 'que', progress: { accepted: 1, failed: 1 } });
  expect(tries[1] - tries[0]).toBeGreaterThan(1900);
  expect(await inQueue(notice)).toMatchObject([{ state: 'failed', detail: '550 No such user here', sent_at: null }]);

  await notice.call('que_edit_item', {
    ...gone,
    function: 'update_contact',
    update_data: { email: 'new@alder.example' },
  });
  await notice.sendAll();
  expect((await notice.settled()).stage).toBe('sent');
  expect(arrivals()).toEqual(['busy@birch.example', 'new@alder.example']);
});

test('the rate limit spaces the emails, a breach notice overtakes, and stopping holds the rest back', async () => {
  await server.kill('SIGTERM');
  await server.restart({ MAIL_PER_MINUTE: '120' });
  await addCustomers(owner, 30);
  const general = await queueNotice(owner, ['entity_main']);
  const breach = await queueNotice(owner, [await addCustomer(owner, 'Alder', 'a@alder.example')], {
    notification_category: 'breach',
  });
  const started = performance.now();
  await general.sendAll();
  await breach.sendAll();
  await breach.settled();
  await general.call('send_que_add', { function: 'stop' });

  const { progress } = await general.settled();
  expect(progress.held).toBeGreaterThan(0);
  expect([progress.accepted + progress.held, mail.received.length]).toEqual([30, progress.accepted + 1]);
  expect(mail.received.at(-1).at - started).toBeGreaterThanOrEqual((mail.received.length - 1) * 490);
});

test('an orderly stop waits for the reply, so that nothing is left unknown', async () => {
  const addresses = await addCustomers(owner, 12);
  const notice = await queueNotice(owner, ['entity_main']);
  mail.onMail = () => new Promise((done) => setTimeout(done, 700));
  await notice.sendAll();
  await server.kill('SIGTERM');
  mail.onMail = () => undefined;
  await server.restart();
  expect((await notice.settled()).progress).toMatchObject({ accepted: 12, unknown: 0 });
  expect(arrivals()).toEqual(addresses.sort());
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'on PostgreSQL a second process repeats nothing, and takes over from a dead one',
  async () => {
    const addresses = (await addCustomers(owner, 60)).sort();
    const notice = await queueNotice(owner, ['entity_main']);
    const second = await startServer({ ...mail.settings(), DATABASE_URL: server.env.DATABASE_URL });
    const there = (name, input) =>
      clientOf(second, owner.session).call(`/api/notification/${name}`, { ...notice, ...input });
    try {
      // The second process is kept out until the first has begun, so that it is the first that dies sending.
      await second.kill();
      mail.onMail = () => mail.received.length > 20 && never();
      await notice.sendAll();
      await arrived(23);
      await second.restart();
      await there('send_que_add', { function: 'send_all' });
      expect((await there('setup_get_notification')).progress).toMatchObject({ accepted: 20, sending: 3, unknown: 0 });

      await server.kill();
      mail.onMail = () => undefined;
      const { progress } = await until(
        () => there('setup_get_notification'),
        (read) => read.progress.accepted === 57,
      );
      expect(progress).toMatchObject({ unknown: 3, queued: 0, sending: 0 });
      expect(arrivals()).toEqual(addresses);
    } finally {
      await second.stop();
    }
  },
  120_000,
);

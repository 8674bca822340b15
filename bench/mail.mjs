// Sends one notice to 10,000 entities through the built server, beside bare pooled nodemailer to the same mail server.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import nodemailer from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { copyRows } from './support/copy-rows.mjs';
import { withServer } from './support/server.mjs';
import { milliseconds } from './support/timing.mjs';

const COUNT = Number(process.env.MESSAGES ?? 10_000);
const CONNECTIONS = 3;
const LEAST_SHARE = 1 / 3;
const MOST_GROWTH = 1.25;
const TEXT = 'We are writing to you under our data processing agreement, to tell you of a change. '.repeat(20);

/** In a process of its own, so that it weighs on both senders alike. */
function runMailServer() {
  const recipients = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, { envelope }, done) =>
      stream.resume().on('end', () => done(null, String(recipients.push(envelope.rcptTo[0].address)))),
  });
  server.server.on('connection', (socket) => socket.setNoDelay());
  server.on('error', () => undefined);
  server.listen(0, '127.0.0.1', () => process.send(server.server.address().port));
  process.on('message', (ask) =>
    process.send(ask === 'count' ? recipients.length : new Set(recipients.splice(0)).size),
  );
}

async function sendBare(port) {
  const transport = nodemailer.createTransport({
    host: '127.0.0.1',
    port,
    pool: true,
    maxConnections: CONNECTIONS,
    maxMessages: Infinity,
  });
  let next = 0;
  const lane = async () => {
    while (next < COUNT) {
      const to = `privacy@customer-${next++}.example`;
      await transport.sendMail({
        from: 'notices@example.com',
        to,
        subject: 'A notice',
        text: TEXT,
        html: `<p>${TEXT}</p>`,
      });
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS * 2 }, lane));
  transport.close();
}

async function addCustomers({ call, databaseFile }) {
  const { entity_id } = await call('/api/entity/new_entity', { entity_name: 'Customer 0' });
  await call('/api/entity/contacts/new', { entity_id, name: 'Privacy Team', email: 'privacy@customer-0.example' });
  copyRows(databaseFile, (table) => {
    const copy = (name, changesFor) => {
      const { rows, add } = table(name);
      for (let index = 1; index < COUNT; index++) add({ ...rows[0], ...changesFor(index) });
    };
    copy('entities', (index) => ({ id: `e${index}`, entity_name: `Customer ${index}`, name_key: `customer ${index}` }));
    copy('contacts', (index) => ({
      id: `c${index}`,
      entity_id: `e${index}`,
      email: `privacy@customer-${index}.example`,
    }));
    copy('contact_list_members', (index) => ({ entity_id: `e${index}`, contact_id: `c${index}` }));
  });
}

async function queueNotice(call) {
  const notice = await call('/api/notification/setup_new', {
    notification_name: 'Benchmark',
    notification_category: 'custom',
  });
  const fields = {
    notification_subject: 'A notice',
    notification_main_text: `Dear {{contact_name}},\n\n${TEXT}`,
    button_type: 5,
  };
  for (const [field_to_update, update_info] of Object.entries(fields))
    await call('/api/notification/setup_edit_notification', { ...notice, field_to_update, update_info });
  await call('/api/notification/recipients_edit', {
    ...notice,
    recipient_list_function: 'add_list',
    contact_list_to_add: 'entity_main',
  });
  await call('/api/notification/que_create', notice);
  return notice;
}

const megabytesOf = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

const perSecond = async (work) => COUNT / ((await milliseconds(work)) / 1000);

async function compare(server, mailServer, port) {
  const { call } = server;
  const ask = async (what) => mailServer.send(what) && (await once(mailServer, 'message'))[0];
  await addCustomers(server);
  const notice = await queueNotice(call);
  const before = await perSecond(() => sendBare(port));
  await ask('reset');

  const memory = [];
  const rate = await perSecond(async () => {
    await call('/api/notification/send_que_add', { ...notice, function: 'send_all' });
    do {
      memory.push(megabytesOf(server));
      await sleep(250);
    } while ((await ask('count')) < COUNT);
  });
  await sleep(500);
  const { progress } = await call('/api/notification/setup_get_notification', notice);
  const counts = [progress.accepted, await ask('count'), await ask('reset')];
  if (counts.some((count) => count !== COUNT)) throw new Error(`Accepted, received and distinct: ${counts.join(', ')}`);

  const bare = (before + (await perSecond(() => sendBare(port)))) / 2;
  const quarter = Math.ceil(memory.length / 4);
  const [early, late] = [Math.max(...memory.slice(0, quarter)), Math.max(...memory.slice(-quarter))];
  console.log(
    `Rate of ${COUNT} messages: ${(rate / bare).toFixed(2)} of bare nodemailer’s (${rate.toFixed(0)} a second against ${bare.toFixed(0)}; at least 0.33)`,
  );
  console.log(
    `Memory, last quarter to first: ${(late / early).toFixed(2)} times (${late.toFixed(0)} MB against ${early.toFixed(0)} MB; at most ${MOST_GROWTH})`,
  );
  if (rate / bare < LEAST_SHARE || late / early > MOST_GROWTH) process.exitCode = 1;
}

async function run() {
  const mailServer = fork(fileURLToPath(import.meta.url), ['--mail-server']);
  const [port] = await once(mailServer, 'message');
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: 'notices@example.com',
    MAIL_CONNECTIONS: String(CONNECTIONS),
  };
  await withServer((server) => compare(server, mailServer, port), settings).finally(() => mailServer.kill());
}

if (process.argv[2] === '--mail-server') runMailServer();
else await run();

import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect } from 'vitest';
import { byId } from '#contract/rules/by-id';
import { CATEGORIES } from '#contract/rules/notifications';
import { aSession, PAST } from '#mocks/factories';
import { mock, refusal } from '#mocks/handlers';
import { anEmail, aNotification, aQueueItem } from '#mocks/notification-factories';
import { api, openApp } from '../support/app';
import { press, sees, type } from './driving';
import { gate } from './gate';
import { ID } from './notification-model';

export const CAUSE = 'The database is away.';

const CHANGES = [
  'setup_new',
  'recipients_edit',
  'send_test_email',
  'que_create',
  'que_edit_item',
  'send_que_add',
  'send_reminders',
  'resolve_email',
  'setup_delete_notification',
];
const TEMPLATE = {
  ...aNotification(),
  template_id: 'generic',
  template_name: 'General',
  notification_category: 'generic',
  is_own: false,
};

/** Reads answer from `world` at once, but for the first. Each change waits for a step to settle it. */
function serve(world, load, change) {
  const notification = () => {
    const progress = { ...aNotification().progress, held: world.queue.length, accepted: world.sent.length };
    return aNotification({ stage: world.stage, progress });
  };
  const recipient = { ...anEmail(), entity_id: 'Alder', entity_name: 'Alder' };
  const sentTo = (name) => ({
    entity_id: name,
    entity_name: name,
    entity_emails_list: [anEmail({ email_id: name, state: 'accepted', sent_at: PAST })],
  });
  const call = (name, resolve) => mock(`/api/notification/${name}`, resolve);
  api.use(
    ...CHANGES.map((name) => call(name, (input) => world.asked.push({ name, ...input }) && change.hold())),
    call('setup_get_notification', () => (world.stage ? notification() : load.hold())),
    call('setup_get_templates', () => ({
      template_directory: byId(CATEGORIES, () => []),
      notification_templates: { generic: TEMPLATE },
    })),
    call('list_all', () => ({ notifications: { drafts: [], que: [], sent: [] } })),
    call('recipients_get', () => ({ notification_recipient_list: [recipient], total: 1, without_address: [] })),
    call('que_get', () => ({
      notification_que_list: world.queue.map(aQueueItem),
      notification_sent_emails_list: [],
      total: world.queue.length,
      without_address: [],
      company_address: '',
    })),
    call('show_sent_emails', () => ({
      sent_emails: world.sent.map(sentTo),
      total: world.sent.length,
      answers: { confirmed: 0, agreed: 0, objected: 0, waiting: world.sent.length },
    })),
    mock('/api/mail/get_status', () => ({
      has_mail_server: true,
      sender: 'notices@example.com',
      links_are_local: false,
    })),
  );
  return notification;
}

/** Opens the app, and gives a function for each step of the model. `world` is what the server holds. */
export function driveNotification(id) {
  const world = { stage: null, queue: [], sent: [], selected: null, asked: [] };
  const [load, change] = [gate(), gate()];
  const notification = serve(world, load, change);
  openApp(id ? `/notifications/drafts/${id}` : '/notifications/new', aSession());

  const QUEUED = { stage: 'que', queue: ['Alder', 'Birch', 'Cedar', 'Damson'], selected: 'Alder' };
  const SENT = { stage: 'sent', queue: [], sent: ['Alder'], selected: null };
  const become = (changes) => Object.assign(world, changes);
  const settle = (reply, changes = {}) => change.settle(() => become(changes) && reply);
  const loadAs = (changes) => load.settle(() => become(changes) && notification());
  const comeBack = () => window.dispatchEvent(new Event('visibilitychange'));
  const asks = (request) => waitFor(() => expect(world.asked.at(-1)).toMatchObject(request));
  const confirmBy = async (label) =>
    fireEvent.click(within(await screen.findByRole('dialog')).getByRole('button', { name: label }));
  const choose = async (menu, item) => {
    await press('button', menu);
    await press('menuitem', item);
  };
  const withoutSelected = () => ({
    queue: world.queue.filter((name) => name !== world.selected),
    selected: world.queue[world.queue.indexOf(world.selected) + 1],
  });
  const sending = { sent_emails: [], still_sending: 0 };

  const steps = {
    'it is a draft': () => loadAs({ stage: 'draft' }),
    'it is queued': () => loadAs(QUEUED),
    'it has been sent': () => loadAs(SENT),
    'it cannot be loaded': () => load.settle(() => refusal(500, CAUSE)),

    async 'they name the draft'() {
      await type('Name', 'Office move');
      await press('button', 'Create draft');
      await asks({ name: 'setup_new', notification_name: 'Office move', notification_template: 'generic' });
    },
    'the draft is created': () => settle({ status: 'created', notification_id: ID }, { stage: 'draft' }),
    async 'they change a recipient’s buttons'() {
      await press('link', 'Recipients');
      await type('Buttons for privacy@customer.example', '5');
      await asks({ recipient_list_function: 'set_notification_type', notification_type: 5 });
    },
    'the draft is saved': () => settle({ status: 'done' }),
    async 'they send a test'() {
      await press('link', 'Message');
      await press('button', 'Send me a test');
    },
    async 'the test goes out'() {
      await settle({ status: 'sent', to: 'owner@example.com' });
      await sees('Test email sent to owner@example.com');
    },
    async 'they create the queue'() {
      await press('link', 'Recipients');
      await screen.findByRole('table');
      await press('button', 'Create queue');
      await press('button', 'Create queue');
    },
    async 'the queue is created'() {
      await settle({ status: 'created', without_address: [] }, QUEUED);
      await sees('Nothing has been sent yet');
      expect(world.asked.filter(({ name }) => name === 'send_que_add')).toEqual([]);
    },

    'they select the second item': () =>
      press('button', new RegExp(`^${become({ selected: world.queue[1] }).selected}`)),
    'a colleague removes the first item': () =>
      become({ queue: world.queue.slice(1), selected: world.queue[1] }) && comeBack(),
    'a colleague sends everything': () => become(SENT) && comeBack(),
    'they remove a recipient': () => choose('Change privacy@customer.example', 'Remove recipient'),
    'the item is saved': () => settle({ status: 'deleted' }),
    async 'they send the selected item'() {
      await press('button', 'Send this one');
      await confirmBy('Send');
      await asks({ function: 'send_single', entity_id: world.selected });
    },
    'the mail server accepts it': () =>
      settle(sending, { ...withoutSelected(), sent: [...world.sent, world.selected] }),
    'the mail server refuses it': () => settle(sending),
    'the last item is accepted': () => settle(sending, SENT),
    async 'they remove the selected item'() {
      await choose(`More for ${world.selected}`, 'Remove from the queue');
      await confirmBy('Remove');
      await asks({ function: 'delete_entity', entity_id: world.selected });
    },
    'the item is removed': () => settle({ status: 'deleted' }, withoutSelected()),
    'the last item is removed': () => settle({ status: 'deleted' }, { stage: 'draft', queue: [] }),

    async 'they send reminders'() {
      await screen.findByRole('table');
      await press('button', 'Remind');
      await confirmBy('Send reminders');
    },
    async 'the reminders are queued'() {
      await settle({ status: 'success', reminded: 1 });
      await sees('1 reminder queued');
    },
    async 'they record a bounce'() {
      await choose('More for Alder', 'Record a bounce');
      await confirmBy('Record the bounce');
    },
    'the bounce is recorded': () => settle({ status: 'updated' }),

    async 'they delete it'() {
      await press('button', 'Delete');
      await confirmBy('Delete');
    },
    'it is deleted': () => settle({ status: 'deleted' }),
    'the call fails': () => settle(refusal(500, CAUSE)),
    async 'they try again'() {
      const before = [...world.asked];
      await press('button', 'Try again');
      await waitFor(() => expect(world.asked).toEqual([...before, ...before.slice(-1)]));
    },
    'they dismiss the failure': () => press('button', 'Dismiss'),
  };
  return { world, steps };
}

import { notificationMachine } from '#machines/notification';
import type { Model } from './model';

export const ID = 'notice-1';

const at = (stage, work) => ({ open: { stage, work } });
const idle = (stage) => at(stage, { ready: 'idle' });
const failed = (stage) => at(stage, { ready: 'failed' });
const EXISTING = ['draft', 'queue', 'sent'];
const BUSY = ['creating', 'saving', 'sending', 'removing', 'deleting'].map((work) => ({ open: { work } }));

const loaded = (stage) => ({ type: 'xstate.done.actor.load', output: { id: ID, stage } });
const done = (stage) => ({ type: 'xstate.done.actor.perform', output: { id: ID, stage } });
const step = (says, states, event) => ({
  says,
  in: [states].flat(),
  event: typeof event === 'string' ? { type: event } : event,
});

export const notificationModel: Model = {
  machine: notificationMachine,
  guards: {},
  starts: { 'A user opens a notification': { id: ID }, 'A user starts a new notification': { id: null } },
  steps: [
    step('it is a draft', 'loading', loaded('draft')),
    step('it is queued', 'loading', loaded('que')),
    step('it has been sent', 'loading', loaded('sent')),
    step('it cannot be loaded', 'loading', { type: 'xstate.error.actor.load', error: {} }),

    step('they name the draft', idle('new'), 'create'),
    step('the draft is created', at('new', 'creating'), done('draft')),
    step('they change a recipient’s buttons', idle('draft'), 'save'),
    step('they send a test', idle('draft'), 'send'),
    step('the draft is saved', at('draft', 'saving'), done('draft')),
    step('the test goes out', at('draft', 'sending'), done('draft')),
    step('they create the queue', idle('draft'), 'create'),
    step('the queue is created', at('draft', 'creating'), done('que')),

    step('they select the second item', idle('queue'), { type: 'item.select', entityId: 'Birch' }),
    step('a colleague removes the first item', idle('queue'), { type: 'queue.listed', entityIds: [] }),
    step('a colleague sends everything', idle('queue'), { type: 'stage.read', place: { id: ID, stage: 'sent' } }),
    step('they remove a recipient', idle('queue'), 'save'),
    step('the item is saved', at('queue', 'saving'), done('que')),
    step('they send the selected item', idle('queue'), 'send'),
    step('the mail server accepts it', at('queue', 'sending'), done('que')),
    step('the mail server refuses it', at('queue', 'sending'), done('que')),
    step('the last item is accepted', at('queue', 'sending'), done('sent')),
    step('they remove the selected item', idle('queue'), 'remove'),
    step('the item is removed', at('queue', 'removing'), done('que')),
    step('the last item is removed', at('queue', 'removing'), done('draft')),

    step('they send reminders', idle('sent'), 'send'),
    step('the reminders are queued', at('sent', 'sending'), done('sent')),
    step('they record a bounce', idle('sent'), 'save'),
    step('the bounce is recorded', at('sent', 'saving'), done('sent')),

    step('they delete it', EXISTING.map(idle), 'delete'),
    step('it is deleted', { open: { work: 'deleting' } }, done(null)),
    step('the call fails', BUSY, { type: 'xstate.error.actor.perform', error: {} }),
    step('they try again', ['unavailable', ...EXISTING.map(failed)], 'retry'),
    step('they dismiss the failure', EXISTING.map(failed), 'dismiss'),
  ],
};

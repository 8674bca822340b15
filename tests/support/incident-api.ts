import { expect } from 'vitest';
import { until } from './client';
import { addCustomerPromised } from './incidents';
import { addCustomer } from './notices';

/** A Friday, two days before Berlin's clocks go forward. */
export const AWARE = { aware_at: '2025-03-28T17:00:00+01:00', time_zone: 'Europe/Berlin' };
export const RECORD = {
  what_happened: 'A laptop was stolen',
  likely_consequences: 'Phishing',
  measures_taken: 'Wiped it',
};
export const NOT_AFFECTED = { kind: 'not_notified', reason: 'None of their data was on it' };

export const names = (entities) => entities.map(({ entity_name }) => entity_name);

/** Customers with each kind of term, a vendor, an entity with no role and an archived customer. */
export async function addParties(owner) {
  const add = (fields) => owner.call('/api/entity/new_entity', fields);
  const ids = {
    alder: await addCustomerPromised(owner, 'Alder', 'within two business days of becoming aware of it'),
    birch: await addCustomerPromised(owner, 'Birch', 'within 24 hours of its occurrence', 'Both'),
    cedar: await addCustomerPromised(owner, 'Cedar', 'without undue delay'),
    elm: await addCustomer(owner, '=Elm', null),
    vendor: await addCustomerPromised(owner, 'Hosting', 'within 48 hours of becoming aware of it', 'Controller'),
    unknown: await add({ entity_name: 'Unknown' }),
    archived: await add({ entity_name: 'Archived', user_role: 'Processor' }),
  };
  await owner.call('/api/entity/update_many', { entity_ids: [ids.archived.entity_id], update_data: { active: false } });
  return ids;
}

export async function recordIncident(user, fields = {}) {
  const { incident_id } = await user.call('/api/incident/new', { ...AWARE, affected: 'all', ...fields });
  const call = (name, input = {}) => user.call(`/api/incident/${name}`, { incident_id, ...input });
  return {
    incident_id,
    call,
    refusal: async (name, input = {}) => (await user.send(`/api/incident/${name}`, { incident_id, ...input })).body,
    customer: async (txt) => (await call('get', { txt })).customers[0],
    /** The register counts in the database, and must agree with the rows. */
    async tally() {
      const { tally } = (await user.call('/api/incident/list')).incidents.find(
        (one) => one.incident_id === incident_id,
      );
      expect(tally).toEqual((await call('get')).customer_tally);
      return tally;
    },
    async notice(kind = 'first') {
      const { notification_id } = await call('draft_notice', { kind });
      const onNotice = (name, input = {}) => user.call(`/api/notification/${name}`, { notification_id, ...input });
      return {
        call: onNotice,
        recipients: async () => names((await onNotice('recipients_get')).notification_recipient_list),
        async send() {
          await onNotice('que_create');
          await onNotice('send_que_add', { function: 'send_all' });
          await until(
            () => call('get'),
            ({ notices }) => !notices.some(({ is_moving }) => is_moving),
          );
        },
      };
    },
  };
}

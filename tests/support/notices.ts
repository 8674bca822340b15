import { until } from './client';
import { dpaText } from './contracts';

/** An entity with one contact, or with none if `email` is null. */
export async function addCustomer(user, entity_name: string, email: string | null, name = 'Privacy Team') {
  const { entity_id } = await user.call('/api/entity/new_entity', { entity_name, user_role: 'Processor' });
  if (email === null) return { entity_id };
  return {
    entity_id,
    contact_id: (await user.call('/api/entity/contacts/new', { entity_id, name, email })).contact_id,
  };
}

/** A draft with a subject, a text and recipients, each of which is a contact or the id of a list. */
export async function draftNotice(user, recipients, { notification_category = 'custom', ...fields } = {}) {
  const { notification_id } = await user.call('/api/notification/setup_new', {
    notification_name: 'A notice',
    notification_category,
  });
  const call = (name: string, input = {}) => user.call(`/api/notification/${name}`, { notification_id, ...input });
  const edit = (field_to_update, update_info) => call('setup_edit_notification', { field_to_update, update_info });
  const wording = { notification_subject: 'For {{entity_name}}', notification_main_text: 'Dear {{contact_name}}' };
  for (const [field, value] of Object.entries({ ...wording, ...fields })) await edit(field, value);
  for (const recipient of recipients) {
    await call(
      'recipients_edit',
      typeof recipient === 'string'
        ? { recipient_list_function: 'add_list', contact_list_to_add: recipient }
        : { recipient_list_function: 'add_contact', ...recipient },
    );
  }
  return {
    notification_id,
    call,
    edit,
    /** Gives the status and the body, where `call` would throw. */
    send: (name: string, input = {}) => user.send(`/api/notification/${name}`, { notification_id, ...input }),
    queue: () => call('que_get', { function: 'all' }),
    sendAll: () => call('send_que_add', { function: 'send_all' }),
    sentEmails: async () => (await call('show_sent_emails')).sent_emails.flatMap((group) => group.entity_emails_list),
    /** Waits until no email is on its way. */
    settled: () =>
      until(
        () => call('setup_get_notification'),
        ({ progress }) => progress.queued + progress.sending === 0,
      ),
  };
}

export async function queueNotice(user, recipients, fields = {}) {
  const notice = await draftNotice(user, recipients, fields);
  await notice.call('que_create');
  return notice;
}

/** Gives their addresses. The list `entity_main` holds them all. */
export async function addCustomers(user, count: number) {
  const addresses = Array.from({ length: count }, (_, index) => `privacy@customer-${index}.example`);
  for (const [index, address] of addresses.entries()) await addCustomer(user, `Customer ${index}`, address);
  return addresses;
}

/** A customer whose contract has been corrected to give this sub-processor rule, with a period in days. */
export async function addCustomerWithTerms(user, entity_name: string, finding: string, amount: number) {
  const { entity_id, dpa_id } = await user.addEntity(dpaText());
  for (const [field_to_update, update_data] of Object.entries({
    entity_name,
    entity_legal_name: '',
    user_role: 'Processor',
  }))
    await user.call('/api/entity/update_entity_info', { entity_id, field_to_update, update_data });
  await user.call('/api/entity/contacts/new', {
    entity_id,
    name: '',
    email: `${entity_name.toLowerCase()}@example.com`,
  });
  const correction = {
    kind: 'insight',
    finding,
    value: true,
    time_period: { amount, unit: 'days' },
    objection_period: null,
  };
  await user.call('/api/entity/correct_finding', { entity_id, dpa_id, reason: 'Clause 7', correction });
  return { entity_id };
}

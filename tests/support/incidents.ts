import { dpaText } from './contracts';

/** A customer whose DPA promises notice of a breach in these words, with a point of contact at NAME@example.com. */
export async function addCustomerPromised(user, entity_name: string, words: string, user_role = 'Processor') {
  const promise = `The Processor shall notify the Controller of a personal data breach ${words}.`;
  const { entity_id, dpa_id } = await user.addEntity(dpaText({ breaches: ['7. Breaches', promise] }));
  for (const [field_to_update, update_data] of Object.entries({ entity_name, entity_legal_name: '', user_role }))
    await user.call('/api/entity/update_entity_info', { entity_id, field_to_update, update_data });
  const email = `${entity_name.toLowerCase()}@example.com`;
  const { contact_id } = await user.call('/api/entity/contacts/new', { entity_id, name: 'Privacy Team', email });
  return { entity_id, dpa_id, contact_id };
}

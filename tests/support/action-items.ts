import { addDays } from '#contract/rules/count-days';
import { firstWords } from './sample-data';

export const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);

/** The calls of action items, as a user who signs in later. */
export function actionItemsOf(getUser) {
  const items = async (list, query = {}, user = getUser()) =>
    (await user.call('/api/action_items/get_list', { list, ...query })).items;
  return {
    items,
    names: async (list, query = {}) => firstWords(await items(list, query), 'title'),
    act: (name, { key }, input = {}) => getUser().call(`/api/action_items/${name}`, { keys: [key], ...input }),
    update: (entity_id, field_to_update, update_data) =>
      getUser().call('/api/entity/update_entity_info', { entity_id, field_to_update, update_data }),
    dashboard: () => getUser().call('/api/dashboard/get_data'),
  };
}

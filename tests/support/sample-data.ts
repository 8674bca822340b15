import { until } from './client';

/** Loads the sample companies and waits for their analyses. Gives their ids by the first word of their names. */
export async function loadSamples(user) {
  await user.call('/api/sample_data/load');
  await until(
    () => user.call('/api/insights/get_overview'),
    ({ updating }) => !updating,
  );
  const { entities } = await user.call('/api/entity/get_all');
  return Object.fromEntries(entities.map(({ entity_name, entity_id }) => [entity_name.split(' ')[0], entity_id]));
}

export const firstWords = (records, field = 'entity_name') => records.map((record) => record[field].split(' ')[0]);

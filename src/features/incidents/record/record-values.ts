import type { z } from 'zod';
import { incidentFields, type Incident, type IncidentFields } from '#contract/incidents';
import { namedEntity } from '#contract/notifications-recipients';
import { byId } from '#contract/rules/by-id';
import { MOMENTS } from '#contract/rules/incidents';
import { instantAt, wallClock } from '#contract/rules/time-zones';
import { clockTime, optionalClockTime } from '../forms/time-fields';

export const recordValues = incidentFields.omit({ source_entity_id: true }).extend({
  ...byId(MOMENTS, () => optionalClockTime),
  aware_at: clockTime,
  vendor: namedEntity.nullable(),
});
export type RecordValues = z.infer<typeof recordValues>;

export function storedFields(incident: Incident): IncidentFields {
  const names = incidentFields.keyof().options;
  return Object.fromEntries(names.map((name) => [name, incident[name]])) as IncidentFields;
}

const clockOf = (instant: string | null, zone: string): string => (instant ? wallClock(instant, zone) : '');

export function toValues(incident: Incident): RecordValues {
  const { source_entity_id: _id, ...fields } = storedFields(incident);
  const { source, time_zone } = incident;
  return {
    ...fields,
    ...byId(MOMENTS, (name) => clockOf(incident[name], time_zone)),
    vendor: source && { entity_id: source.entity_id, entity_name: source.entity_name },
  };
}

/** A time that was not touched keeps its stored instant: the form shows neither seconds nor which 02:30 it was. */
export function toFields({ vendor, ...values }: RecordValues, base: IncidentFields): IncidentFields {
  const { time_zone } = values;
  const instants = byId(MOMENTS, (name) => {
    if (values[name] === clockOf(base[name], time_zone)) return base[name];
    return values[name] ? instantAt(values[name], time_zone) : null;
  });
  return {
    ...values,
    ...instants,
    aware_at: instants.aware_at ?? base.aware_at,
    source_entity_id: vendor?.entity_id ?? null,
    source_aware_at: vendor && instants.source_aware_at,
  };
}

import { z } from 'zod';

/** Stands in a sample where the id of one of an account's records goes. */
export class IdSlot {
  constructor(readonly kind: string) {}
}

const BY_FORMAT = { date: '2025-03-03', 'date-time': '2025-03-03T10:00:00.000Z' };

function objectSamples({ properties = {}, required = [] }) {
  let objects = [{}];
  for (const [name, schema] of Object.entries<{ 'x-record'?: string }>(properties)) {
    if (
      /_id(_|$)/.test(name) &&
      !JSON.stringify(schema).match(/"(x-record|x-template|enum|const|integer)"/) &&
      name !== 'user_id'
    ) {
      throw new Error(`Declare ${name} with recordId(), so that the isolation sweep can try another account's.`);
    }
    if (!required.includes(name) && !schema['x-record']) continue;
    objects = objects.flatMap((object) => samples(schema).map((value) => ({ ...object, [name]: value })));
  }
  return objects;
}

function samples(schema) {
  if (schema['x-record']) return [new IdSlot(schema['x-record'])];
  if (schema.oneOf) return schema.oneOf.flatMap(samples);
  if ('const' in schema) return [schema.const];
  if (schema.examples ?? schema.enum) return [(schema.examples ?? schema.enum)[0]];
  if (schema.anyOf) return samples(schema.anyOf[0]);
  if (schema.type === 'object') return objectSamples(schema);
  if (schema.type === 'array') return samples(schema.items).map((item) => [item]);
  if (schema.type === 'string') return [BY_FORMAT[schema.format] ?? 'Sample text for the sweep'];
  return [schema.type === 'boolean' ? true : 1];
}

/** Valid inputs for a call: one for each variant, with every required field and every id. */
export function sampleInputs(call) {
  return samples(z.toJSONSchema(call.input, { io: 'input' }));
}

export function slotsIn(sample): IdSlot[] {
  if (sample instanceof IdSlot) return [sample];
  return typeof sample === 'object' && sample !== null ? Object.values(sample).flatMap(slotsIn) : [];
}

export function fill(sample, idFor: (slot: IdSlot) => string) {
  return JSON.parse(JSON.stringify(sample, (_name, value) => (value instanceof IdSlot ? idFor(value) : value)));
}

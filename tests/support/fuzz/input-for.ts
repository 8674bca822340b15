import type { Dice } from './dice';
import { ODD_DAYS, ODD_NUMBERS, ODD_TEXTS, WRONG_VALUES } from './odd-values';
import type { Scene } from './scenes';

interface Maker extends Scene {
  dice: Dice;
  /** One value in so many is odd. */
  oddity: number;
  /** Gives only the fields that are required. */
  isBare?: boolean;
}

function textFor(schema, { dice, oddity }: Maker, name: string) {
  const isOdd = dice.oneIn(oddity);
  const day = isOdd ? dice.pick(ODD_DAYS) : '2025-03-03';
  if (schema.format === 'date') return day;
  if (schema.format === 'date-time') return `${day}T${dice.pick(['00:00:00', '10:00:00.000', '23:59:59.999999'])}Z`;
  const usual = schema.examples?.[0] ?? (schema.pattern ? '1' : `Sample ${name}`.slice(0, schema.maxLength));
  if (!isOdd) return usual;
  const odd = dice.pick(ODD_TEXTS);
  if (usual.includes('@')) return `${odd}@example.com`;
  const longest = Math.min(schema.maxLength ?? 64, 20_000);
  return dice.oneIn(4) ? ''.padEnd(longest, odd || 'x') : odd;
}

function numberFor({ type, minimum = -Infinity, maximum = Infinity }, { dice, oddity }: Maker) {
  if (!dice.oneIn(oddity)) return Math.max(minimum, 1);
  const fits = (value) => Number.isFinite(value) && value >= minimum && value <= maximum;
  const values = [minimum, maximum, ...ODD_NUMBERS].filter(fits);
  return dice.pick(type === 'integer' ? values.filter(Number.isInteger) : values);
}

function listFor(schema, maker: Maker, name: string) {
  const { dice, oddity } = maker;
  const { minItems = 0, maxItems } = schema;
  const item = () => valueFor(schema.items, maker, name);
  if (!dice.oneIn(oddity)) return Array.from({ length: Math.min(1 + dice.below(2), maxItems) }, item);
  return Array(dice.pick([minItems, 2, maxItems])).fill(item());
}

function objectFor({ properties = {}, required = [], additionalProperties }, maker: Maker) {
  const { dice, isBare } = maker;
  // A value that was never seen is refused as a conflict, before the handler has done much.
  const isGiven = (name) => required.includes(name) || (!isBare && dice.oneIn(name.startsWith('previous') ? 8 : 2));
  const fields = Object.entries(properties).filter(([name]) => isGiven(name));
  if (additionalProperties) fields.push([dice.pick(['blank', 'toString', 'constructor', '0']), additionalProperties]);
  return Object.fromEntries(fields.map(([name, schema]) => [name, valueFor(schema, maker, name)]));
}

/** A value that a JSON Schema allows, as far as it says, and often at its edge. */
export function valueFor(schema, maker: Maker, name = '') {
  const { dice, ids, known, oddity } = maker;
  if (known?.[name] && !dice.oneIn(oddity * 4)) return dice.pick(known[name]);
  if (schema['x-record']) return ids[schema['x-record']];
  if ('const' in schema) return schema.const;
  if (schema.enum) return dice.pick(schema.enum);
  if (schema.oneOf ?? schema.anyOf) return valueFor(dice.pick(schema.oneOf ?? schema.anyOf), maker, name);
  const type = dice.pick([schema.type].flat());
  if (type === 'object') return objectFor(schema, maker);
  if (type === 'array') return listFor(schema, maker, name);
  if (type === 'string') return textFor(schema, maker, name);
  if (type === 'integer' || type === 'number') return numberFor(schema, maker);
  return type === 'boolean' ? dice.oneIn(2) : null;
}

/** A copy with one value, at any depth, replaced by one of the wrong kind. */
export function spoilt(value, dice: Dice) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || dice.oneIn(8)) return dice.pick(WRONG_VALUES);
  const key = dice.pick(keys);
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], dice) });
}

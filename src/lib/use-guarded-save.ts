import { useRef } from 'react';
import { explainConflict } from './conflict';

interface Changes<Fields> {
  update_data: Partial<Fields>;
  previous_data: Partial<Fields>;
}

/** Saves the fields that differ from those first shown, without overwriting a colleague's change unawares. */
export function useGuardedSave<Fields extends object>(
  shown: Fields,
  send: (changes: Changes<Fields>) => Promise<unknown>,
): (values: Fields) => Promise<unknown> {
  const first = useRef(shown);
  const overruled = useRef(new Set<string>());
  return (values) => {
    const changed = (Object.keys(values) as (keyof Fields & string)[]).filter(
      (field) => values[field] !== first.current[field],
    );
    const pick = (from: Fields, fields: typeof changed): Partial<Fields> =>
      Object.fromEntries(fields.map((field) => [field, from[field]])) as Partial<Fields>;
    const guarded = changed.filter((field) => !overruled.current.has(field));
    return send({ update_data: pick(values, changed), previous_data: pick(first.current, guarded) }).catch(
      explainConflict((field) => overruled.current.add(field)),
    );
  };
}

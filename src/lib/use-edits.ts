import { useState } from 'react';
import { explainConflict } from './conflict';

type Send<Values> = (changes: Partial<Values>, seen: Partial<Values>) => Promise<unknown>;

interface Edits<Values> {
  /** Sends the fields that differ from those that the form began with, beside the values last seen. */
  save: (values: Values, send: Send<Values>) => Promise<void>;
  /** For a form that has been filled afresh. */
  beginWith: (values: Values) => void;
}

function createEdits<Values extends object>(initial: Values): Edits<Values> {
  let base = initial;
  let contested = new Set<string>();
  const beginWith = (values: Values): void => {
    base = values;
    contested = new Set();
  };
  const pick = (values: Values, fields: (keyof Values)[]): Partial<Values> =>
    Object.fromEntries(fields.map((field) => [field, values[field]])) as Partial<Values>;

  return {
    beginWith,
    async save(values, send) {
      const changed = (Object.keys(values) as (keyof Values & string)[]).filter(
        (field) => values[field] !== base[field],
      );
      const uncontested = changed.filter((field) => !contested.has(field));
      if (changed.length > 0)
        await send(pick(values, changed), pick(base, uncontested)).catch(
          explainConflict((field) => contested.add(field)),
        );
      beginWith(values);
    },
  };
}

/** Lets two people edit one record: different fields merge, and the same field gives the second a conflict. */
export function useEdits<Values extends object>(stored: Values): Edits<Values> {
  return useState(() => createEdits(stored))[0];
}

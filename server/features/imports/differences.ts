import { textCell } from '#server/reading/sheets/cells';

/** A cell keeps neither doubled spaces nor empty lines, so those are no difference. */
const asInCell = (value: unknown): unknown => (typeof value === 'string' ? textCell(value)?.text : value);

/** What `given` says that `held` does not. A blank says nothing. */
export function differences<Fields extends object>(
  given: Fields,
  held: { [Field in keyof Fields]?: unknown },
): Partial<Fields> {
  const entries = Object.entries(given).filter(([field, value]) => {
    const current = held[field as keyof Fields];
    return value !== '' && value !== undefined && value !== current && asInCell(value) !== asInCell(current);
  });
  return Object.fromEntries(entries) as Partial<Fields>;
}

export const isEmpty = (fields: object): boolean => Object.keys(fields).length === 0;

/** A form's fields are text, so a table of choices is sent as `key=value,key=value`. */
export const pairs = (table: Record<string, string> = {}): string =>
  Object.entries(table)
    .map((pair) => pair.join('='))
    .join(',');

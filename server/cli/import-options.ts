import { importChoices, type ImportChoices } from '#contract/imports';
import { StartError } from '#server/platform/errors';

export interface ImportOptions extends Partial<
  Record<'account' | 'sheet' | 'headerRow' | 'columns' | 'dateOrder' | 'roleWords' | 'role', string>
> {
  dryRun?: boolean;
  json?: boolean;
  skipErrors?: boolean;
}

const flagOf = (choice: string): string => `--${choice.replaceAll('_', '-')}`;

export function choicesOf({ sheet, headerRow, columns, dateOrder, roleWords, role }: ImportOptions): ImportChoices {
  const given = { sheet, header_row: headerRow, columns, date_order: dateOrder, role_words: roleWords, role };
  const { data, error } = importChoices.safeParse(given);
  if (error)
    throw new StartError(error.issues.map(({ path, message }) => `${flagOf(String(path[0]))}: ${message}.`).join('\n'));
  return data;
}

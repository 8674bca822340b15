import type { z } from 'zod';
import { StartError } from '#server/platform/errors';

export interface ImportOptions extends Partial<
  Record<'account' | 'sheet' | 'headerRow' | 'columns' | 'dateOrder' | 'roleWords' | 'likeRows' | 'role', string>
> {
  dryRun?: boolean;
  json?: boolean;
  skipErrors?: boolean;
  keepExamples?: boolean;
}

const flagOf = (choice: string): string => `--${choice.replaceAll('_', '-')}`;

export function choicesOf<Choices>(schema: z.ZodType<Choices>, options: ImportOptions): Choices {
  const { sheet, headerRow, columns, dateOrder, roleWords, likeRows, role, keepExamples } = options;
  const given = { sheet, header_row: headerRow, columns, date_order: dateOrder, role_words: roleWords, role };
  const result = schema.safeParse({ ...given, like_rows: likeRows, keep_examples: keepExamples?.toString() });
  if (result.success) return result.data;
  throw new StartError(
    result.error.issues.map(({ path, message }) => `${flagOf(String(path[0]))}: ${message}.`).join('\n'),
  );
}

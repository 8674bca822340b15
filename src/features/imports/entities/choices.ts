import type { Input } from '#contract/calls';
import type { ColumnTarget, DateOrder, Likeness, Relationship } from '#contract/rules/import-choices';
import { pairs } from '../pairs';

/** What the person has changed or answered. Proviso proposes the rest. */
export interface Choices {
  sheet?: string;
  header_row?: string;
  columns?: Record<string, ColumnTarget>;
  date_order?: DateOrder;
  role_words?: Record<string, Relationship>;
  like_rows?: Record<string, Likeness>;
  role?: Relationship;
}

export function formFields({
  columns,
  role_words,
  like_rows,
  ...plain
}: Choices): Input<'/api/import/entities/preview'> {
  return { ...plain, columns: pairs(columns), role_words: pairs(role_words), like_rows: pairs(like_rows) };
}

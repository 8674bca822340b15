import type { Input } from '#contract/calls';
import type { ColumnTarget, DateOrder, Relationship } from '#contract/rules/import-choices';
import { pairs } from '../pairs';

/** What the person has changed or answered. Proviso proposes the rest. */
export interface Choices {
  sheet?: string;
  header_row?: string;
  columns?: Record<string, ColumnTarget>;
  date_order?: DateOrder;
  role_words?: Record<string, Relationship>;
  role?: Relationship;
}

export function formFields({ columns, role_words, ...plain }: Choices): Input<'/api/import/entities/preview'> {
  return { ...plain, columns: pairs(columns), role_words: pairs(role_words) };
}

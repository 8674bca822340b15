import type { Input } from '#contract/calls';
import type { DateOrder, RopaTarget } from '#contract/rules/import-choices';
import type { Side } from '#contract/rules/ropa';
import { pairs } from '../pairs';

/** What the person has changed or answered. Proviso proposes the rest. */
export interface Choices {
  sheet?: string;
  header_row?: string;
  columns?: Record<string, RopaTarget>;
  date_order?: DateOrder;
  role?: Side;
  keep_examples?: 'true' | 'false';
}

export function formFields({ columns, ...plain }: Choices): Input<'/api/import/ropa/preview'> {
  return { ...plain, columns: pairs(columns) };
}

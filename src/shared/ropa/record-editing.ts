import type { ReactNode } from 'react';
import type { RecordChanges, RopaRecord } from '#contract/ropa';
import type { RopaTextField } from '#contract/rules/ropa-fields';

type Values = Required<RecordChanges>;
type Change<Field, Value> = { field_to_update: Field; update_data: Value; previous_data?: Value };

export type FieldChange =
  | Change<RopaTextField, string>
  | Change<'user_role', Values['user_role']>
  | Change<'review_date', Values['review_date']>
  | Change<'linked_entities', Values['linked_entities']>;

export interface RecordEditing {
  record: RopaRecord;
  /** Resolves once the record has been read afresh, as `useWrite` does. Absent for a reader. */
  onSave?: (change: FieldChange) => Promise<unknown>;
  /** Shown under a field, such as the passage that it was drafted from. */
  below?: (field: RopaTextField) => ReactNode;
}

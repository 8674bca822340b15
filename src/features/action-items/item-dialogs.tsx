import type { ReactElement } from 'react';
import { z } from 'zod';
import { dismissal, type ActionItem, type Person } from '#contract/action-items';
import { calendarDate } from '#contract/fields';
import { countOf } from '#contract/rules/count-of';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { SelectField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';

interface Props {
  items: ActionItem[];
  people: Person[];
  onClose: () => void;
}

const keysOf = (items: ActionItem[]): string[] => items.map(({ key }) => key);
const nameOf = ([first, ...others]: ActionItem[]): string =>
  first && others.length === 0 ? `“${first.title}”` : countOf(others.length + 1, 'item');

const typedAssignment = z.object({
  owner_id: z.string(),
  due_date: z.union([z.literal(''), calendarDate], 'Enter a real date'),
});

const SEVERAL = 'several';

function shared(values: (string | null | undefined)[], otherwise = ''): string {
  return new Set(values).size === 1 ? (values[0] ?? '') : otherwise;
}

export function AssignDialog({ items, people, onClose }: Props): ReactElement {
  const before = {
    owner_id: shared(
      items.map(({ owner }) => owner?.user_id),
      SEVERAL,
    ),
    due_date: shared(items.map(({ due_date }) => due_date)),
  };
  const form = useSchemaForm(typedAssignment, before);
  const assign = useWrite('/api/action_items/assign');

  // What was left alone stays as it is, which matters where the items differ.
  async function save({ owner_id, due_date }: z.infer<typeof typedAssignment>): Promise<void> {
    await assign({
      keys: keysOf(items),
      ...(owner_id !== before.owner_id && { owner_id: owner_id || null }),
      ...(due_date !== before.due_date && { due_date: due_date || null }),
    });
  }

  return (
    <FormDialog title={`Assign ${nameOf(items)}`} form={form} submitLabel="Save" onSubmit={save} onClose={onClose}>
      <SelectField
        name="owner_id"
        label="Owner"
        options={[
          ...(before.owner_id === SEVERAL ? [{ value: SEVERAL, label: 'Each keeps its owner' }] : []),
          { value: '', label: 'No owner' },
          ...people.map(({ user_id, name }) => ({ value: user_id, label: name })),
        ]}
      />
      <TextField
        name="due_date"
        label="Due date"
        type="date"
        max="9999-12-31"
        hint="It cannot put off a deadline that the law or a contract sets."
      />
    </FormDialog>
  );
}

export function DismissDialog({ items, onClose }: Props): ReactElement {
  const form = useSchemaForm(dismissal, { reason: '' });
  const dismiss = useWrite('/api/action_items/dismiss');

  async function save({ reason }: { reason: string }): Promise<void> {
    await dismiss({ keys: keysOf(items), reason });
    toast(`${countOf(items.length, 'item')} dismissed`);
  }

  return (
    <FormDialog title={`Dismiss ${nameOf(items)}`} form={form} submitLabel="Dismiss" onSubmit={save} onClose={onClose}>
      <TextAreaField
        name="reason"
        label="Why does this need no action?"
        hint="The history keeps your reason. The item opens again if its cause changes."
      />
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import { z } from 'zod';
import type { Notification } from '#contract/notifications';
import type { RecipientList, RecipientListId } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import type { Category } from '#contract/rules/notifications';
import { useRead } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { CheckboxGroup } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { useLifecycle } from '../lifecycle';
import { editRecipients } from './edit-recipients';

const schema = z.object({ lists: z.array(z.custom<RecipientListId>()).min(1, 'Choose a list') });

const SUGGESTED: Partial<Record<Category, RecipientListId[]>> = {
  breach: ['breach_contacts'],
  new_subprocessor: ['must_be_told', 'must_consent', 'terms_unknown'],
  notification_of_amended_TOMs: ['all_customers'],
};

function optionOf({ contact_list_id, name, entities, without_address }: RecipientList): {
  value: string;
  label: string;
  hint: string;
} {
  const lacking = without_address > 0 ? `, ${without_address} with no email address` : '';
  return { value: contact_list_id, label: name, hint: countOf(entities, 'entity', 'entities') + lacking };
}

export function AddListDialog({
  notification,
  onClose,
}: {
  notification: Notification;
  onClose: () => void;
}): ReactElement {
  const { notification_id, notification_category } = notification;
  const { submit } = useLifecycle();
  const query = useRead('/api/contact_lists/get_lists', {});
  const form = useSchemaForm(schema, { lists: SUGGESTED[notification_category] ?? [] });

  const add = ({ lists }: z.infer<typeof schema>): Promise<void> =>
    submit('save', async () => {
      for (const contact_list_to_add of lists)
        await editRecipients({ notification_id, recipient_list_function: 'add_list', contact_list_to_add })();
    });

  return (
    <FormDialog title="Add lists" wide form={form} submitLabel="Add" onSubmit={add} onClose={onClose}>
      <Loaded query={query}>
        {({ contact_lists: all, no_entities_missing_role: roleless }) => (
          <>
            <CheckboxGroup
              name="lists"
              label="From the contracts"
              options={all.filter((one) => one.from_contracts).map(optionOf)}
            />
            {roleless > 0 && (
              <Notice tone="warning">
                These lists hold customers, and so leave out {countOf(roleless, 'entity', 'entities')} with no role set.
              </Notice>
            )}
            <CheckboxGroup
              name="lists"
              label="From each entity’s contacts"
              options={all.filter((one) => !one.from_contracts).map(optionOf)}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

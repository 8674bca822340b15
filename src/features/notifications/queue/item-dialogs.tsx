import { useRef, type ReactElement } from 'react';
import type { z } from 'zod';
import { itemMessage, manualContact, serviceRecord, type QueueItem } from '#contract/notifications-queue';
import type { EmailRecord } from '#contract/notifications-sent';
import type { NotificationType } from '#contract/rules/notification-types';
import { SERVICE_METHODS } from '#contract/rules/notifications';
import { call } from '#src/lib/api';
import { explainConflict } from '#src/lib/conflict';
import { today } from '#src/lib/format';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { CheckboxField, optionsOf, SelectField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { MessageField } from '../draft/message-field';
import { useLifecycle } from '../lifecycle';
import { ContactChoices } from '../recipients/contact-choices';
import { TypeField } from '../type-field';
import { editItem } from './tasks';

interface Props {
  ids: { notification_id: string; entity_id: string };
  onClose: () => void;
}

export function MessageDialog({ ids, item, onClose }: Props & { item: QueueItem }): ReactElement {
  const { submit } = useLifecycle();
  const form = useSchemaForm(itemMessage, itemMessage.parse(item));
  const seen = useRef<z.infer<typeof itemMessage> | undefined>(item);
  const save = (update_data: z.infer<typeof itemMessage>): Promise<void> =>
    submit('save', editItem({ ...ids, function: 'update_message', update_data, previous_data: seen.current })).catch(
      explainConflict(() => (seen.current = undefined)),
    );
  return (
    <FormDialog
      title={`Message to ${item.entity_name}`}
      wide
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="notification_subject" label="Subject" />
      <MessageField />
      <CheckboxField name="include_address" label="Include the organisation’s address" />
    </FormDialog>
  );
}

function RecipientFields(): ReactElement {
  return (
    <>
      <TextField name="name" label="Name" />
      <TextField name="email" type="email" label="Email address" />
      <TypeField name="notification_type" />
    </>
  );
}

export function EditRecipientDialog({ ids, email, onClose }: Props & { email: EmailRecord }): ReactElement {
  const { submit } = useLifecycle();
  const form = useSchemaForm(manualContact, manualContact.parse(email));
  const save = (update_data: z.infer<typeof manualContact>): Promise<void> =>
    submit('save', editItem({ ...ids, function: 'update_contact', contact_id: email.contact_id, update_data }));
  return (
    <FormDialog title="Edit recipient" form={form} submitLabel="Save" onSubmit={save} onClose={onClose}>
      <Muted>This changes the recipient of this notice, and not the entity’s contact.</Muted>
      <RecipientFields />
    </FormDialog>
  );
}

export function AddRecipientDialog({
  ids,
  name,
  taken,
  type,
  onClose,
}: Props & { name: string; taken: string[]; type: NotificationType }): ReactElement {
  const { start, submit } = useLifecycle();
  const form = useSchemaForm(manualContact, { name: '', email: '', notification_type: type });

  function addContact(contact_id: string): void {
    start('save', editItem({ ...ids, function: 'add_contact', contact_id, update_data: { notification_type: type } }));
    onClose();
  }

  return (
    <FormDialog
      title={`Add a recipient at ${name}`}
      form={form}
      submitLabel="Add recipient"
      onSubmit={(typed) => submit('save', editItem({ ...ids, function: 'add_manual_contact', ...typed }))}
      onClose={onClose}
    >
      <ContactChoices entityId={ids.entity_id} taken={taken} onAdd={addContact} />
      <h3>Someone else, for this notice only</h3>
      <RecipientFields />
    </FormDialog>
  );
}

export function ServiceDialog({ ids, name, onClose }: Props & { name: string }): ReactElement {
  const { submit } = useLifecycle();
  const form = useSchemaForm(serviceRecord, { method: 'post', served_on: today(), served_to: name, note: '' });
  const save = (record: z.infer<typeof serviceRecord>): Promise<void> =>
    submit('save', () => call('/api/notification/record_service', { ...ids, ...record }));
  return (
    <FormDialog title="Record as served another way" form={form} submitLabel="Record" onSubmit={save} onClose={onClose}>
      <Muted>
        Any email to {name} that has not been sent leaves the queue. The record cannot be edited afterwards.
      </Muted>
      <SelectField name="method" label="How" options={optionsOf(SERVICE_METHODS)} />
      <TextField name="served_on" type="date" max={today()} label="Date served" />
      <TextField name="served_to" label="Addressed to" />
      <TextAreaField name="note" label="Note" hint="Such as the postal address or a tracking number." />
    </FormDialog>
  );
}

import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import type { Notification } from '#contract/notifications';
import { manualContact } from '#contract/notifications-queue';
import type { Recipient } from '#contract/notifications-recipients';
import { startingType } from '#contract/rules/notifications';
import type { Task } from '#machines/notification';
import { call } from '#src/lib/api';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { useLifecycle } from '../lifecycle';
import { ContactChoices } from './contact-choices';
import { editRecipients } from './edit-recipients';

interface Props {
  notification: Notification;
  /** One that a list has brought in with no address keeps the buttons that its contract calls for. */
  entity: Recipient | null;
  onClose: () => void;
}

const newContact = manualContact.pick({ name: true, email: true });

/** Without an `entity`, it asks for one. */
export function AddContactDialog({ notification, entity: given, onClose }: Props): ReactElement {
  const { notification_id, button_type } = notification;
  const { start, submit } = useLifecycle();
  const [entity, setEntity] = useState<PickedEntity | null>(given);
  const form = useSchemaForm(newContact, { name: '', email: '' });
  const add = (entity_id: string, contact_id: string): Task =>
    editRecipients({
      notification_id,
      recipient_list_function: 'add_contact',
      entity_id,
      contact_id,
      notification_type: given?.notification_type ?? startingType(button_type),
    });

  function choose(entityId: string, contactId: string): void {
    start('save', add(entityId, contactId));
    onClose();
  }

  async function create(entity_id: string, contact: z.infer<typeof newContact>): Promise<void> {
    await submit('save', async () => {
      const { contact_id } = await call('/api/entity/contacts/new', { entity_id, ...contact });
      await add(entity_id, contact_id)();
    });
    onClose();
  }

  return (
    <Dialog title={given ? `Add a contact at ${given.entity_name}` : 'Add a contact'} onClose={onClose}>
      {!given && <EntityPicker aria-label="Entity" value={entity} onChange={setEntity} />}
      {entity && (
        <>
          <ContactChoices entityId={entity.entity_id} onAdd={(contactId) => choose(entity.entity_id, contactId)} />
          <Form form={form} submitLabel="Save and add" onSubmit={(contact) => create(entity.entity_id, contact)}>
            <h3>A new contact, kept with the entity</h3>
            <TextField name="name" label="Name" />
            <TextField name="email" type="email" label="Email address" />
          </Form>
        </>
      )}
    </Dialog>
  );
}

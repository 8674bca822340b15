import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import { startingType } from '#contract/rules/notifications';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Dialog } from '#src/ui/dialog';
import { useLifecycle } from '../lifecycle';
import { ContactChoices } from './contact-choices';
import { editRecipients } from './edit-recipients';

interface Props {
  notification: Notification;
  entity: PickedEntity | null;
  onClose: () => void;
}

export function AddContactDialog({
  notification: { notification_id, button_type },
  onClose,
  ...first
}: Props): ReactElement {
  const { start } = useLifecycle();
  const [entity, setEntity] = useState(first.entity);

  function add(entity_id: string, contact_id: string): void {
    const contact = { entity_id, contact_id, notification_type: startingType(button_type) };
    start('save', editRecipients({ notification_id, recipient_list_function: 'add_contact', ...contact }));
    onClose();
  }

  return (
    <Dialog title="Add a contact" onClose={onClose}>
      <EntityPicker aria-label="Entity" value={entity} onChange={setEntity} />
      {entity && <ContactChoices entityId={entity.entity_id} onAdd={(contactId) => add(entity.entity_id, contactId)} />}
    </Dialog>
  );
}

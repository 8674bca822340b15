import { MailX, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import type { Recipient } from '#contract/notifications-recipients';
import {
  NOTIFICATION_TYPE_LABELS as LABELS,
  NOTIFICATION_TYPES,
  type NotificationType,
} from '#contract/rules/notification-types';
import { useCan } from '#src/lib/session';
import { LookBadge } from '#src/shared/email-state';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { IconButton } from '#src/ui/icon-button';
import { Muted, Row } from '#src/ui/layout';
import { RowLink, Table, type Column } from '#src/ui/table';
import { useLifecycle } from '../lifecycle';
import { editRecipients } from './edit-recipients';

interface Props {
  notification: Notification;
  recipients: Recipient[];
  onChooseContact: (recipient: Recipient) => void;
}

export function RecipientTable({
  notification: { notification_id, button_type },
  recipients,
  onChooseContact,
}: Props): ReactElement {
  const { start } = useLifecycle();
  const mayWrite = useCan('user');
  const labelOf = (type: NotificationType): string =>
    type === 0 ? `${LABELS[0]} (${LABELS[button_type || 1]})` : LABELS[type];
  const nameOf = ({ email, entity_name }: Recipient): string => email || entity_name;
  const idsOf = ({
    entity_id,
    contact_id,
  }: Recipient): { notification_id: string; entity_id: string; contact_id?: string } => ({
    notification_id,
    entity_id,
    contact_id: contact_id ?? undefined,
  });

  function buttonsCell(one: Recipient): ReactElement | string {
    if (!mayWrite) return labelOf(one.notification_type);
    if (!one.email) {
      return (
        <Button $small aria-label={`Choose a contact at ${one.entity_name}`} onClick={() => onChooseContact(one)}>
          Choose a contact
        </Button>
      );
    }
    const setType = (notification_type: NotificationType): void =>
      start(
        'save',
        editRecipients({ ...idsOf(one), recipient_list_function: 'set_notification_type', notification_type }),
      );
    return (
      <Select
        aria-label={`Buttons for ${nameOf(one)}`}
        value={one.notification_type}
        onChange={({ target }) => setType(Number(target.value) as NotificationType)}
      >
        {NOTIFICATION_TYPES.map((type) => (
          <option key={type} value={type}>
            {labelOf(type)}
          </option>
        ))}
      </Select>
    );
  }

  const columns: Column<Recipient>[] = [
    { heading: 'Entity', cell: (one) => <RowLink to={`/entity/${one.entity_id}/contact`}>{one.entity_name}</RowLink> },
    {
      heading: 'Contact',
      cell: ({ name, email }) => (
        <>
          {name && <p>{name}</p>}
          {email ? <Muted>{email}</Muted> : <LookBadge look={['warning', MailX]}>No email</LookBadge>}
        </>
      ),
    },
    { heading: 'Buttons', width: '32%', cell: buttonsCell },
    {
      heading: 'Actions',
      width: '6%',
      isActions: true,
      cell: (one) =>
        mayWrite && (
          <Row>
            <IconButton
              icon={X}
              label={`Remove ${nameOf(one)}`}
              // The next row moves under the pointer, so the second half of a double click would remove it too.
              onClick={({ detail }) =>
                detail < 2 &&
                start('save', editRecipients({ ...idsOf(one), recipient_list_function: 'remove_contact' }))
              }
            />
          </Row>
        ),
    },
  ];
  return (
    <Table
      label="Recipients"
      columns={columns}
      items={recipients}
      keyOf={(one) => `${one.entity_id} ${one.contact_id}`}
    />
  );
}

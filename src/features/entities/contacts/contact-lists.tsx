import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { Plus, Star, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Contact, ContactList } from '#contract/contacts';
import { CONTACT_LISTS, contactName } from '#contract/rules/contact-lists';
import {
  NOTIFICATION_TYPE_LABELS,
  NOTIFICATION_TYPES,
  type NotificationType,
} from '#contract/rules/notification-types';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { IconButton } from '#src/ui/icon-button';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Columns, Muted, Row, Stack } from '#src/ui/layout';
import { MenuList } from '#src/ui/menu';
import { Section } from '#src/ui/section';
import { useEntity } from '../use-entity';

const Halves = styled(Columns)`
  align-items: start;
`;

function List({ list, contacts }: { list: ContactList; contacts: Contact[] }): ReactElement {
  const { contact_list_id: list_id, default_contact, notification_type } = list;
  const ids = { entity_id: useEntity().entity_id, list_id };
  const { name, desc } = CONTACT_LISTS[list_id];
  const { mutate, isPending, variables } = useAction('/api/entity/contacts/list_functions');
  const canEdit = useCan('user');
  const members = contacts.filter(({ contact_id }) => list.contacts.includes(contact_id));
  const others = contacts.filter((contact) => !members.includes(contact));
  const run = (list_function: 'add' | 'remove' | 'set_default', { contact_id }: Contact): void =>
    mutate({ ...ids, list_function, contact_id });
  const setType = (type: NotificationType): void =>
    mutate({ ...ids, list_function: 'set_notification_type', notification_type: type, previous_data: shownType });
  const shownType = isPending && 'notification_type' in variables ? variables.notification_type : notification_type;

  return (
    <li aria-label={name}>
      <Halves>
        <Stack $gap={2}>
          <div>
            <h3>{name}</h3>
            <Muted>{desc}</Muted>
          </div>
          {members.length > 0 && (
            <Stack as="label" $gap={1}>
              <Muted as="span">Buttons in their notices</Muted>
              <Select
                disabled={!canEdit}
                value={shownType}
                onChange={({ target }) => setType(Number(target.value) as NotificationType)}
              >
                {NOTIFICATION_TYPES.map((type) => (
                  <option key={type} value={type}>
                    {NOTIFICATION_TYPE_LABELS[type]}
                  </option>
                ))}
              </Select>
            </Stack>
          )}
        </Stack>
        <Stack $gap={1}>
          {members.map((contact) => (
            <ItemHead key={contact.contact_id}>
              <span>{contactName(contact)}</span>
              {contact.contact_id === default_contact ? (
                <Badge $tone="neutral">
                  <Star /> Default
                </Badge>
              ) : (
                canEdit && (
                  <IconButton
                    icon={Star}
                    label={`Make ${contactName(contact)} the default`}
                    onClick={() => run('set_default', contact)}
                  />
                )
              )}
              {canEdit && (
                <IconButton icon={X} label={`Remove ${contactName(contact)}`} onClick={() => run('remove', contact)} />
              )}
            </ItemHead>
          ))}
          <Row $spread>
            <Muted>{members.length === 0 && 'Nobody'}</Muted>
            {canEdit && others.length > 0 && (
              <Menu>
                <MenuButton as={Button} $small aria-label={`Add to ${name}`}>
                  <Plus /> Add
                </MenuButton>
                <MenuList>
                  {others.map((contact) => (
                    <MenuItem key={contact.contact_id} as="button" onClick={() => run('add', contact)}>
                      {contactName(contact)}
                    </MenuItem>
                  ))}
                </MenuList>
              </Menu>
            )}
          </Row>
        </Stack>
      </Halves>
    </li>
  );
}

export function ContactLists({ lists, contacts }: { lists: ContactList[]; contacts: Contact[] }): ReactElement {
  return (
    <Section title="Contact lists">
      <ItemList>
        {lists.map((list) => (
          <List key={list.contact_list_id} list={list} contacts={contacts} />
        ))}
      </ItemList>
    </Section>
  );
}

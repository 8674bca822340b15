import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { addressOf } from '#src/shared/email-state';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { useLifecycle } from '../lifecycle';

interface Props {
  entityId: string;
  /** The contacts who are recipients already. */
  taken?: string[];
  onAdd: (contactId: string) => void;
}

/** An entity's contacts who have an address. */
export function ContactChoices({ entityId, taken = [], onAdd }: Props): ReactElement {
  const { isBusy } = useLifecycle();
  const query = useRead('/api/entity/contacts/get', { entity_id: entityId });
  return (
    <Loaded query={query}>
      {({ contacts }) => {
        const offered = contacts.filter(({ email, contact_id }) => email && !taken.includes(contact_id));
        if (offered.length === 0) {
          return <Muted>It has no {taken.length > 0 && 'other '}contact with an email address.</Muted>;
        }
        return (
          <Stack as="ul" $gap={2} aria-label="Contacts">
            {offered.map((contact) => (
              <Row as="li" key={contact.contact_id} $spread>
                <span style={{ overflowWrap: 'anywhere' }}>{addressOf(contact)}</span>
                <Button
                  $small
                  disabled={isBusy}
                  aria-label={`Add ${contact.email}`}
                  onClick={() => onAdd(contact.contact_id)}
                >
                  Add
                </Button>
              </Row>
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}

import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { MainAndSide } from '#src/ui/section';
import { EntityPage } from '../entity-page';
import { useEntity } from '../use-entity';
import { ContactLists } from './contact-lists';
import { ContactTable } from './contact-table';
import { Notes } from './notes';

export function ContactsPage(): ReactElement {
  const query = useRead('/api/entity/contacts/get_all_info', { entity_id: useEntity().entity_id });
  return (
    <EntityPage>
      <Loaded query={query}>
        {({ contacts, contact_lists, notes, deleted_contacts }) => (
          <MainAndSide>
            <Stack $gap={8}>
              <ContactTable contacts={contacts} deletedCount={deleted_contacts} />
              {contacts.length > 0 && <ContactLists contacts={contacts} lists={contact_lists} />}
            </Stack>
            <Notes notes={notes} />
          </MainAndSide>
        )}
      </Loaded>
    </EntityPage>
  );
}

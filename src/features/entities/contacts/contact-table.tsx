import { Pencil, Plus, Trash2, UsersRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Contact } from '#contract/contacts';
import { contactName } from '#contract/rules/contact-lists';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { EmptyState } from '#src/ui/empty-state';
import { IconButton } from '#src/ui/icon-button';
import { Card, Muted, Row } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { Table, type Column } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';
import { ContactDialog } from './contact-dialog';
import { EraseNotice } from './erase-notice';
import { NamedAddresses } from './named-addresses';

export function ContactTable({ contacts, deletedCount }: { contacts: Contact[]; deletedCount: number }): ReactElement {
  const { entity_id } = useEntity();
  const [editing, setEditing] = useState<{ contact?: Contact; email?: string }>();
  const remove = useAction('/api/entity/contacts/delete', () => toast('Contact deleted'));
  const canEdit = useCan('user');

  const askToRemove = (contact: Contact): void =>
    confirm({
      txt: html`Delete <strong>${contactName(contact)}</strong>, and take them off every list?`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id, contact_id: contact.contact_id }),
    });

  const columns: Column<Contact>[] = [
    {
      heading: 'Name',
      cell: ({ name, job_title }) => (
        <>
          {name ? <strong>{name}</strong> : <Muted>No name</Muted>}
          <Muted>{job_title}</Muted>
        </>
      ),
    },
    { heading: 'Email address', width: '36%', cell: ({ email }) => email || <Muted>None, so no notices</Muted> },
    { heading: 'Phone', width: '22%', cell: ({ phone }) => phone },
    {
      heading: 'Actions',
      width: '104px',
      isActions: true,
      cell: (contact) =>
        canEdit && (
          <Row $gap={0}>
            <IconButton icon={Pencil} label={`Edit ${contactName(contact)}`} onClick={() => setEditing({ contact })} />
            <IconButton icon={Trash2} label={`Delete ${contactName(contact)}`} onClick={() => askToRemove(contact)} />
          </Row>
        ),
    },
  ];
  const add = canEdit && (
    <Button onClick={() => setEditing({})}>
      <Plus /> Add contact
    </Button>
  );

  return (
    <Section title="Contacts" action={add}>
      {contacts.length > 0 ? (
        <Table label="Contacts" columns={columns} items={contacts} keyOf={({ contact_id }) => contact_id} />
      ) : (
        <Card>
          <EmptyState icon={UsersRound} title="No contacts yet">
            Add the people who must hear of a breach or a new sub-processor, before you need them.
            {canEdit && (
              <>
                {' '}
                You can also <Link to="/dpas/import">import a spreadsheet</Link>.
              </>
            )}
          </EmptyState>
        </Card>
      )}
      {canEdit && <NamedAddresses contacts={contacts} onChoose={(email) => setEditing({ email })} />}
      {deletedCount > 0 && <EraseNotice count={deletedCount} />}
      {editing && <ContactDialog {...editing} isFirst={contacts.length === 0} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

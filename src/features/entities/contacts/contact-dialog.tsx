import type { ReactElement } from 'react';
import { z } from 'zod';
import { contactFields, contactListId, type Contact, type ContactFields } from '#contract/contacts';
import { CONTACT_LIST_IDS, CONTACT_LISTS } from '#contract/rules/contact-lists';
import { useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { CheckboxGroup, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

const BLANK: ContactFields = { name: '', email: '', phone: '', job_title: '' };
const LISTS = CONTACT_LIST_IDS.map((value) => ({ value, label: CONTACT_LISTS[value].name }));
const contactForm = contactFields.extend({ lists: z.array(contactListId) });

interface Props {
  /** Absent for a new one. */
  contact?: Contact;
  /** What a new one starts with. */
  email?: string;
  isFirst: boolean;
  onClose: () => void;
}

export function ContactDialog({ contact, email = '', isFirst, onClose }: Props): ReactElement {
  const { entity_id } = useEntity();
  const form = useSchemaForm(contactForm, {
    ...(contact ?? { ...BLANK, email }),
    lists: isFirst ? ['entity_main'] : [],
  });
  const edits = useEdits<ContactFields>(contact ?? BLANK);
  const [add, edit] = [useWrite('/api/entity/contacts/new'), useWrite('/api/entity/contacts/edit')];

  async function save({ lists, ...fields }: z.output<typeof contactForm>): Promise<void> {
    await (contact
      ? edits.save(fields, (changes, previous_data) =>
          edit({ entity_id, contact_id: contact.contact_id, ...changes, previous_data }),
        )
      : add({ entity_id, ...fields, lists }));
    toast('Contact saved');
  }

  return (
    <FormDialog
      title={contact ? 'Edit contact' : 'Add a contact'}
      form={form}
      onSubmit={save}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField name="name" label="Name" autoComplete="off" />
      <TextField name="email" label="Email address" type="email" autoComplete="off" />
      <Columns>
        <TextField name="job_title" label="Job title" autoComplete="off" />
        <TextField name="phone" label="Phone number" type="tel" autoComplete="off" />
      </Columns>
      {!contact && <CheckboxGroup name="lists" label="Lists" options={LISTS} />}
    </FormDialog>
  );
}

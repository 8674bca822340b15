import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { companyInfo, type CompanyInfo } from '#contract/account';
import { ROPA } from '#contract/rules/ropa-addresses';
import { useRead, useWrite } from '#src/lib/queries';
import { amendSession, useCan } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Columns, Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { toast } from '#src/ui/toast-store';

const CONTACT = 'An email address, a phone number or both.';

function CompanyForm({ stored }: { stored: CompanyInfo }): ReactElement {
  const form = useSchemaForm(companyInfo, stored);
  const update = useWrite('/api/account/company_info_update');
  const isAdmin = useCan('admin');
  const edits = useEdits(stored);

  async function save(values: CompanyInfo): Promise<void> {
    const asTyped = form.getValues();
    await edits.save(values, (update_data, previous_data) => update({ update_data, previous_data }));
    form.reset(asTyped, { keepValues: true });
    amendSession({ account_short_name: values.company_name });
    toast('Company details saved');
  }

  return (
    <Form form={form} onSubmit={save} submitLabel="Save" readOnly={!isAdmin}>
      <Muted>
        Proviso looks for these names in each contract, to propose which side you are on. The details head your{' '}
        <Link to={`${ROPA}/account`}>account ROPA</Link>.{!isAdmin && ' An administrator can change them.'}
      </Muted>
      <Columns>
        <TextField name="company_name" label="Company name" />
        <TextField name="company_legal_name" label="Legal name" />
      </Columns>
      <TextAreaField
        name="company_other_names"
        label="Other names"
        hint="Trading names and group companies, one to a line."
        rows={2}
      />
      <TextAreaField name="company_address" label="Address" />
      <Columns>
        <TextField name="company_email" label="Email address" type="email" />
        <TextField name="company_phone_number" label="Phone number" type="tel" />
        <TextField name="dpo_name" label="Data protection officer" hint="If you have none, write “None”." />
        <TextField name="dpo_contact" label="Officer’s contact details" hint={CONTACT} />
        <TextField
          name="representative_name"
          label="EU representative"
          hint="For a company outside the EU. Otherwise “None”."
        />
        <TextField name="representative_contact" label="Representative’s contact details" hint={CONTACT} />
      </Columns>
    </Form>
  );
}

export function CompanyPage(): ReactElement {
  const company = useRead('/api/account/company_info_get', {});
  return (
    <Card $padded>
      <Loaded query={company}>{({ company_info }) => <CompanyForm stored={company_info} />}</Loaded>
    </Card>
  );
}

import type { ReactElement } from 'react';
import { billingInfo, type BillingInfo } from '#contract/account';
import { useRead, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Columns, Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';

function BillingForm({ stored }: { stored: BillingInfo }): ReactElement {
  const form = useSchemaForm(billingInfo, stored);
  const update = useWrite('/api/account/billing_update');
  const edits = useEdits(stored);

  async function save(values: BillingInfo): Promise<void> {
    const asTyped = form.getValues();
    await edits.save(values, (update_data, previous_data) => update({ update_data, previous_data }));
    form.reset(asTyped, { keepValues: true });
    toast('Billing details saved');
  }

  return (
    <Form form={form} onSubmit={save} submitLabel="Save">
      <Muted>For whoever invoices you for running Proviso. Proviso itself takes no payments and holds no card.</Muted>
      <TextField name="billing_name" label="Name on invoices" autoComplete="organization" />
      <TextAreaField name="billing_address" label="Billing address" />
      <Columns>
        <TextField name="billing_contact" label="Contact person" />
        <TextField name="billing_email" label="Email address for invoices" type="email" />
        <TextField name="vat_number" label="VAT number" />
        <TextField name="purchase_order" label="Purchase order or cost centre" />
      </Columns>
    </Form>
  );
}

export function BillingPage(): ReactElement {
  const isOwner = useCan('owner');
  const billing = useRead('/api/account/billing_get', {}, { enabled: isOwner });
  if (!isOwner) return <Notice tone="neutral">Only an owner can see and change the billing details.</Notice>;
  return (
    <Card $padded>
      <Loaded query={billing}>{({ billing_info }) => <BillingForm stored={billing_info} />}</Loaded>
    </Card>
  );
}

import type { ReactElement } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import type { z } from 'zod';
import { draftFields } from '#contract/notifications';
import { CATEGORIES } from '#contract/rules/notifications';
import { call } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { NarrowPage, PageHeading } from '#src/ui/page';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { listAddress } from '../addresses';
import { useLifecycle } from '../lifecycle';
import { TemplateFields } from './template-fields';
import { readVendorFacts } from './vendor-facts';

const schema = draftFields.pick({ notification_name: true, notification_category: true, notification_template: true });

export function NewStep(): ReactElement {
  const { submit } = useLifecycle();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [asked, entity_id] = [params.get('category'), params.get('entity') ?? undefined];
  const templates = useRead('/api/notification/setup_get_templates', {});
  const form = useSchemaForm(schema, {
    notification_name: params.get('name') ?? '',
    notification_category: CATEGORIES.find((category) => category === asked) ?? 'generic',
    notification_template: '',
  });
  if (!useCan('user'))
    return <Navigate to={entity_id ? `/entity/${encodeURIComponent(entity_id)}` : listAddress('draft')} replace />;

  async function create(values: z.output<typeof schema>): Promise<string> {
    const vendor = values.notification_category === 'new_subprocessor' && params.get('vendor');
    const merge_values = vendor ? await readVendorFacts(vendor) : undefined;
    return (await call('/api/notification/setup_new', { ...values, entity_id, merge_values })).notification_id;
  }

  const cancel = (): void =>
    confirm({
      txt: html`Cancel this draft? Nothing of it has been saved.`,
      icon: 'warning',
      confirmBtnLabel: 'Cancel the draft',
      cancelBtnLabel: 'Keep editing',
      cb: (confirmed) => confirmed && void navigate(listAddress('draft'), AFTER_SAVING),
    });

  return (
    <NarrowPage>
      <PageHeading title="New notification" back={{ to: listAddress('draft'), label: 'Notifications' }} />
      <Card $padded>
        <Loaded query={templates}>
          {(loaded) => (
            <Form
              form={form}
              submitLabel="Create draft"
              onSubmit={(values) => submit('create', () => create(values))}
              actions={<Button onClick={cancel}>Cancel</Button>}
            >
              <TextField name="notification_name" label="Name" hint="For your own list. Recipients do not see it." />
              <TemplateFields templates={loaded} />
            </Form>
          )}
        </Loaded>
      </Card>
    </NarrowPage>
  );
}

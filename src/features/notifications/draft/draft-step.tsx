import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { draftFields, type DraftFields, type Notification } from '#contract/notifications';
import { blanksIn } from '#contract/rules/merge-fields';
import { call } from '#src/lib/api';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button, ButtonLink } from '#src/ui/button';
import { CheckboxField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Columns } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { MainAndSide } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { stepAddress } from '../addresses';
import { useLifecycle } from '../lifecycle';
import { TypeField } from '../type-field';
import { BlankFields, withBlanks } from './blank-fields';
import { DraftPreview } from './draft-preview';
import { FromVendor } from './from-vendor';
import { MessageField } from './message-field';
import { NotYetKnown } from './not-yet-known';
import { ChangeTemplateDialog, SaveTemplateDialog } from './template-dialogs';
import { useFieldSaver } from './use-field-saver';

const blanksOf = (fields: DraftFields): string[] =>
  blanksIn({ subject: fields.notification_subject, html: fields.notification_main_text });

async function sendTest(notification_id: string, fields: DraftFields): Promise<void> {
  const { status, to } = await call('/api/notification/send_test_email', { ...fields, notification_id });
  if (status === 'sent') toast(`Test email sent to ${to}`);
  else toast('No mail server is set, so the test email is in the outbox', 'warning');
}

function DraftForm({ notification, menu }: { notification: Notification; menu: ReactElement }): ReactElement {
  const { notification_id } = notification;
  const { state, start, submit } = useLifecycle();
  const readOnly = !useCan('user');
  const [first] = useState(() => ({
    ...draftFields.parse(notification),
    merge_values: withBlanks(blanksOf(notification), notification.merge_values),
  }));
  const form = useSchemaForm(draftFields, first);
  const fields = useWatch({ control: form.control }) as DraftFields;
  const saveFields = useFieldSaver(notification, first);
  const usesDate = /start.date|respond.by/i.test(fields.notification_subject + fields.notification_main_text);

  async function save(values: DraftFields): Promise<void> {
    const asTyped = structuredClone(form.getValues());
    await submit('save', () => saveFields(values));
    // Whatever was typed while saving stays, and counts as unsaved.
    form.reset(asTyped, { keepValues: true });
    toast('Draft saved');
  }

  const actions = (
    <>
      <Button busy={state.hasTag('send')} onClick={() => start('send', () => sendTest(notification_id, fields))}>
        Send me a test
      </Button>
      {menu}
      <ButtonLink to={stepAddress('recipients', notification_id)} style={{ marginLeft: 'auto' }}>
        Continue <ArrowRight />
      </ButtonLink>
    </>
  );

  return (
    <MainAndSide>
      <Card $padded>
        <Form form={form} submitLabel="Save draft" onSubmit={save} actions={actions} readOnly={readOnly}>
          <Columns>
            <TextField name="notification_name" label="Name" />
            <TextField name="email_from" type="email" label="Email from (gets the replies)" />
          </Columns>
          {blanksOf(fields).includes('sub_processor_name') && !readOnly && <FromVendor blanks={blanksOf(fields)} />}
          <BlankFields
            blanks={blanksOf(fields)}
            asksDate={usesDate || notification.notification_category === 'new_subprocessor'}
          />
          {notification.notification_category === 'breach' && !readOnly && <NotYetKnown blanks={blanksOf(fields)} />}
          <TextField name="notification_subject" label="Subject" />
          <MessageField readOnly={readOnly} />
          <Columns>
            <TypeField name="button_type" />
            <TextField name="confirmation_button_text" label="Confirmation button text" placeholder="Confirm receipt" />
          </Columns>
          <CheckboxField
            name="include_address"
            label="Include the organisation’s address"
            hint={notification.company_address ? undefined : 'None is set under My account, Company'}
          />
        </Form>
      </Card>
      <DraftPreview notification={notification} fields={fields} />
    </MainAndSide>
  );
}

export function DraftStep({ notification }: { notification: Notification }): ReactElement {
  const [dialog, setDialog] = useState<'change' | 'save' | null>(null);
  const [edition, setEdition] = useState(0);
  const shared = { notification, onClose: () => setDialog(null) };
  const actions = {
    'Change category or template': () => setDialog('change'),
    'Save as a template': () => setDialog('save'),
  };
  return (
    <>
      <DraftForm key={edition} notification={notification} menu={<MoreMenu label="Templates" actions={actions} />} />
      {dialog === 'change' && <ChangeTemplateDialog {...shared} onReplaced={() => setEdition(edition + 1)} />}
      {dialog === 'save' && <SaveTemplateDialog {...shared} />}
    </>
  );
}

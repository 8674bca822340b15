import { useState, type ReactElement } from 'react';
import { draftFields, type Notification } from '#contract/notifications';
import { blanksIn, type Wording } from '#contract/rules/merge-fields';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { BlankFields, withBlanks } from '../draft/blank-fields';
import { useFieldSaver } from '../draft/use-field-saver';
import { useLifecycle } from '../lifecycle';

const schema = draftFields.pick({ start_date: true, merge_values: true });

interface Props {
  notification: Notification;
  /** The text whose blanks are asked for, where it is not the notification's own. */
  wording?: Wording;
  title?: string;
  onClose: () => void;
}

export function BlanksDialog({ notification, wording, title = 'Fill in the blanks', onClose }: Props): ReactElement {
  const { submit } = useLifecycle();
  const blanks = blanksIn(
    wording ?? { subject: notification.notification_subject, html: notification.notification_main_text },
  );
  const [first] = useState({
    start_date: notification.start_date,
    merge_values: withBlanks(blanks, notification.merge_values),
  });
  const form = useSchemaForm(schema, first);
  const saveFields = useFieldSaver(notification, first);
  return (
    <FormDialog
      title={title}
      form={form}
      submitLabel="Save"
      onSubmit={(values) => submit('save', () => saveFields(values))}
      onClose={onClose}
    >
      <Muted>This holds for every message that has yet to be sent. What has been sent does not change.</Muted>
      <BlankFields blanks={blanks} asksDate />
    </FormDialog>
  );
}

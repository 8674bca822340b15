import type { ReactElement } from 'react';
import { draftFields, notificationCalls, type Notification } from '#contract/notifications';
import { call } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { toast } from '#src/ui/toast-store';
import { useLifecycle } from '../lifecycle';
import { KEEP_TEXT, TemplateFields } from './template-fields';

const EDIT = '/api/notification/setup_edit_notification';
const SAVE_TEMPLATE = '/api/notification/setup_save_template';
const choice = draftFields.pick({ notification_category: true, notification_template: true });

interface Props {
  notification: Notification;
  onClose: () => void;
}

export function ChangeTemplateDialog({
  notification,
  onClose,
  onReplaced,
}: Props & { onReplaced: () => void }): ReactElement {
  const { notification_id, notification_category } = notification;
  const { submit } = useLifecycle();
  const templates = useRead('/api/notification/setup_get_templates', {});
  const form = useSchemaForm(choice, { notification_category, notification_template: KEEP_TEXT });

  async function save(chosen: Pick<Notification, keyof typeof choice.shape>): Promise<void> {
    const keepsText = chosen.notification_template === KEEP_TEXT;
    const edit = keepsText
      ? ({ field_to_update: 'notification_category', update_info: chosen.notification_category } as const)
      : ({ field_to_update: 'notification_template', update_info: chosen.notification_template } as const);
    await submit('save', () => call(EDIT, { notification_id, ...edit }));
    if (!keepsText) onReplaced();
  }

  return (
    <FormDialog title="Category and template" form={form} submitLabel="Apply" onSubmit={save} onClose={onClose}>
      <Muted>A template replaces this draft’s subject, text and buttons, and any change that you have not saved.</Muted>
      <Loaded query={templates}>{(loaded) => <TemplateFields templates={loaded} mayKeepText />}</Loaded>
    </FormDialog>
  );
}

export function SaveTemplateDialog({
  notification: { notification_id, notification_name },
  onClose,
}: Props): ReactElement {
  const { submit } = useLifecycle();
  const form = useSchemaForm(notificationCalls[SAVE_TEMPLATE].input, {
    notification_id,
    template_name: notification_name,
  });
  return (
    <FormDialog
      title="Save as a template"
      form={form}
      submitLabel="Save template"
      onSubmit={(input) => submit('save', () => call(SAVE_TEMPLATE, input).then(() => toast('Template saved')))}
      onClose={onClose}
    >
      <TextField
        name="template_name"
        label="Name"
        hint="It keeps the subject, text and buttons as last saved, with their blanks empty."
      />
    </FormDialog>
  );
}

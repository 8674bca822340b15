import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Input } from '#contract/calls';
import { noticeChoice } from '#contract/insights';
import { countOf } from '#contract/rules/count-of';
import { INSIGHTS, type TextInsightId } from '#contract/rules/insights';
import { CATEGORY_LABELS, type Category } from '#contract/rules/notifications';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { optionsOf, SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';

const LIKELY: Partial<Record<TextInsightId, Category>> = {
  prior_notification_new_subprocessor: 'new_subprocessor',
  prior_permission_new_subprocessor: 'new_subprocessor',
  includes_old_SSC: 'new_transfer_mechanism',
  includes_privacy_shield: 'new_transfer_mechanism',
};
const FOR_CUSTOMERS: Category[] = ['breach', 'new_subprocessor', 'notification_of_amended_TOMs'];

interface Props {
  shown: Input<'/api/insights/export_excel'>;
  total: number;
  onClose: () => void;
}

export function NotifyDialog({ shown, total, onClose }: Props): ReactElement {
  const form = useSchemaForm(noticeChoice, {
    notification_name: INSIGHTS[shown.insight_id].name,
    notification_category: LIKELY[shown.insight_id] ?? 'generic',
  });
  const notify = useWrite('/api/insights/notify');
  const navigate = useNavigate();
  const mayReachVendors = shown.userRole !== 'Processor' && shown.userRole !== 'Both';

  return (
    <FormDialog
      title={`Notify ${countOf(total, 'entity', 'entities')}`}
      form={form}
      submitLabel="Create draft"
      onClose={onClose}
      onSubmit={async (choice) => {
        const { notification_id } = await notify({ ...shown, ...choice });
        await navigate(`/notifications/drafts/${notification_id}`, AFTER_SAVING);
      }}
    >
      <Muted>This starts a draft to everyone in the list, on all of its pages. Nothing is sent yet.</Muted>
      <TextField name="notification_name" label="Name" hint="For your own list. Recipients do not see it." />
      <SelectField name="notification_category" label="Category" options={optionsOf(CATEGORY_LABELS)} />
      {mayReachVendors && FOR_CUSTOMERS.includes(form.watch('notification_category')) && (
        <Notice tone="warning">
          This kind of notice is for customers, and the list may hold vendors too. Filter it by role first, or remove
          them from the draft’s recipients.
        </Notice>
      )}
    </FormDialog>
  );
}

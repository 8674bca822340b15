import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Input, Output } from '#contract/calls';
import { noticeChoice, type Audience, type NoticeChoice } from '#contract/insights';
import { countOf } from '#contract/rules/count-of';
import { INSIGHTS, type TextInsightId } from '#contract/rules/insights';
import { CATEGORY_LABELS, type Category } from '#contract/rules/notifications';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { optionsOf, RadioField, SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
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
  isFiltered: boolean;
  onClose: () => void;
}

/** Every customer is owed word of a new sub-processor (Article 28(2) GDPR), also where its contract is silent. */
function likelyAudience(category: Category, isFiltered: boolean): Audience {
  if (category !== 'new_subprocessor') return 'list';
  return isFiltered ? 'list_customers' : 'all_customers';
}

function AudienceField({ counts }: { counts: Output<'/api/insights/count_audiences'> }): ReactElement {
  const { audience, notification_category: category } = useWatch<NoticeChoice>();
  const others = counts.list - counts.list_customers;
  const options = [
    { value: 'list', label: `Everyone in this list (${counts.list})` },
    { value: 'list_customers', label: `The customers in this list (${counts.list_customers})` },
    { value: 'all_customers', label: `All customers (${counts.all_customers})` },
  ];
  return (
    <>
      <RadioField
        name="audience"
        label="To"
        hint={
          category === 'new_subprocessor'
            ? 'Every customer whose data it will handle is owed one. Each is told or asked, as its contract requires.'
            : undefined
        }
        options={options}
      />
      {audience === 'list' && others > 0 && category && FOR_CUSTOMERS.includes(category) && (
        <Notice tone="warning">
          This kind of notice is for customers, and{' '}
          {countOf(others, 'entity in this list is', 'entities in this list are')} not.
        </Notice>
      )}
      {audience !== 'list' && counts.no_role > 0 && (
        <Notice tone="warning">
          This leaves out {countOf(counts.no_role, 'entity', 'entities')} with no role set.
        </Notice>
      )}
    </>
  );
}

export function NotifyDialog({ shown, isFiltered, onClose }: Props): ReactElement {
  const category = LIKELY[shown.insight_id] ?? 'generic';
  const form = useSchemaForm(noticeChoice, {
    notification_name: LIKELY[shown.insight_id] ? CATEGORY_LABELS[category] : INSIGHTS[shown.insight_id].name,
    notification_category: category,
    audience: likelyAudience(category, isFiltered),
  });
  const counts = useRead('/api/insights/count_audiences', shown);
  const notify = useWrite('/api/insights/notify');
  const navigate = useNavigate();

  return (
    <FormDialog
      title="Start a notification"
      form={form}
      submitLabel="Create draft"
      onClose={onClose}
      onSubmit={async (choice) => {
        const { notification_id } = await notify({ ...shown, ...choice });
        await navigate(`/notifications/drafts/${notification_id}`, AFTER_SAVING);
      }}
    >
      <Muted>Nothing is sent yet, and you can change the recipients in the draft.</Muted>
      <TextField name="notification_name" label="Name" hint="For your own list. Recipients do not see it." />
      <SelectField name="notification_category" label="Category" options={optionsOf(CATEGORY_LABELS)} />
      <Loaded query={counts}>{(loaded) => <AudienceField counts={loaded} />}</Loaded>
    </FormDialog>
  );
}

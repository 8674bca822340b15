import { useEffect, type ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Output } from '#contract/calls';
import type { DraftFields } from '#contract/notifications';
import { CATEGORY_LABELS } from '#contract/rules/notifications';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { optionsOf, RadioField, SelectField } from '#src/ui/fields';
import { Row } from '#src/ui/layout';

type Choice = Pick<DraftFields, 'notification_category' | 'notification_template'>;
export type Templates = Output<'/api/notification/setup_get_templates'>;

export const KEEP_TEXT = 'keep';

export function TemplateFields({
  templates,
  mayKeepText,
}: {
  templates: Templates;
  mayKeepText?: boolean;
}): ReactElement {
  const { setValue, control } = useFormContext<Choice>();
  const [category, chosenId] = useWatch({ control, name: ['notification_category', 'notification_template'] });
  const remove = useAction('/api/notification/setup_delete_template');
  const offered = Object.values(templates.notification_templates).filter(
    (one) => one.notification_category === category,
  );
  const options = [
    ...(mayKeepText ? [{ value: KEEP_TEXT, label: 'Keep my text' }] : []),
    ...offered.map((one) => ({ value: one.template_id, label: one.template_name, hint: one.is_own ? 'Your own' : '' })),
  ];
  const fitting = (options.find(({ value }) => value === chosenId) ?? options[0])?.value ?? '';
  useEffect(() => setValue('notification_template', fitting), [setValue, fitting]);
  const own = offered.find(({ template_id, is_own }) => is_own && template_id === chosenId);

  return (
    <>
      <SelectField name="notification_category" label="Category" options={optionsOf(CATEGORY_LABELS)} />
      <RadioField name="notification_template" label="Template" options={options} />
      {own && (
        <Row>
          <Button
            $small
            busy={remove.isPending}
            onClick={() =>
              confirm({
                txt: html`Delete the template <strong>${own.template_name}</strong>? Drafts made from it keep their
                  text.`,
                confirmBtnLabel: 'Delete',
                cb: (confirmed) => confirmed && remove.mutate({ template_id: own.template_id }),
              })
            }
          >
            Delete this template
          </Button>
        </Row>
      )}
    </>
  );
}

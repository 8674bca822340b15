import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { z } from 'zod';
import { clauseOrder, type ClauseOrder } from '#contract/flag-settings';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Form } from '#src/ui/form';
import { Loaded } from '#src/ui/loaded';
import { toast } from '#src/ui/toast-store';
import { ClauseOrderList } from './clause-order-list';
import { SettingsMode, type ModeChange } from './settings-mode';
import { useFlagSettings } from './use-flag-settings';

const orderForm = z.object({ order: clauseOrder });

function OrderForm({ order, usesDefault }: { order: ClauseOrder; usesDefault: boolean }): ReactElement {
  const form = useSchemaForm(orderForm, { order });
  const { field } = useController({ control: form.control, name: 'order' });
  const update = useWrite('/api/user/update_dpa_sort_order');
  const seen = useRef<ClauseOrder | undefined>(order);
  const canEdit = useCan('admin') && !usesDefault;
  const isEditing = form.formState.isDirty && canEdit;

  useLayoutEffect(() => {
    if (isEditing) return;
    form.reset({ order });
    seen.current = order;
  }, [order, isEditing, form]);

  async function save(values: { order: ClauseOrder }): Promise<void> {
    await update({ clause_update_data: values.order, previous_data: seen.current }).catch(
      explainConflict(() => (seen.current = undefined)),
    );
    seen.current = values.order;
    form.reset(values, { keepValues: true });
    toast('Clauses saved');
  }

  const switchMode = (change: ModeChange): Promise<unknown> =>
    update(
      change === 'reset' ? { reset_dpa_clauses_sort_order: true } : { use_default_sort_order: change === 'default' },
    );

  return (
    <SettingsMode
      title="DPA clauses"
      caption="The order in which everyone sees the 12 checks. One that is not required raises no flag, and stays out of the missing clauses."
      usesDefault={usesDefault}
      onChange={switchMode}
    >
      <Form form={form} onSubmit={save} submitLabel="Save" readOnly={!canEdit}>
        <ClauseOrderList order={field.value} onChange={canEdit ? field.onChange : undefined} />
      </Form>
    </SettingsMode>
  );
}

export function ClauseOrderPage(): ReactElement {
  return (
    <Loaded query={useFlagSettings()}>
      {({ order }) => (
        <OrderForm order={order.use_default ? order.default : order.custom} usesDefault={order.use_default} />
      )}
    </Loaded>
  );
}

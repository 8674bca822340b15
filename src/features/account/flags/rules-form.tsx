import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { DefaultValues } from 'react-hook-form';
import type { z } from 'zod';
import type { SettingChange } from '#contract/flag-settings';
import type { FlagType } from '#contract/rules/flags';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Form } from '#src/ui/form';
import { toast } from '#src/ui/toast-store';
import { SettingsMode, type ModeChange } from './settings-mode';

const EDIT = '/api/flags/edit_custom_settings';

interface Props<Rules> {
  title: string;
  caption: string;
  type: FlagType;
  schema: z.ZodType<Rules, Rules>;
  stored: { use_default: boolean; default: Rules; custom: Rules };
  children: ReactNode;
}

/** Edits one type of flag's rules, and saves each that has changed. */
export function RulesForm<Rules extends Record<string, object>>(props: Props<Rules>): ReactElement {
  const { title, caption, type: flag_to_update, schema, stored, children } = props;
  const rules = stored.use_default ? stored.default : stored.custom;
  const form = useSchemaForm(schema, rules as DefaultValues<Rules>);
  const edit = useWrite(EDIT);
  const isAdmin = useCan('admin');
  const base = useRef<{ rules: Rules; seen: Partial<Rules> }>({ rules, seen: rules });
  const isEditing = form.formState.isDirty && !stored.use_default;

  useLayoutEffect(() => {
    if (isEditing) return;
    form.reset(rules);
    base.current = { rules, seen: rules };
  }, [rules, isEditing, form]);

  async function save(values: Rules): Promise<void> {
    for (const [item, rule] of Object.entries(values)) {
      const { rules: before, seen } = base.current;
      if (JSON.stringify(rule) === JSON.stringify(before[item])) continue;
      await edit({
        flag_to_update,
        item_to_update: item,
        update_data: rule,
        previous_data: seen[item],
      } as SettingChange).catch(explainConflict(() => (base.current.seen = { ...seen, [item]: undefined })));
      base.current = { rules: { ...before, [item]: rule }, seen: { ...seen, [item]: rule } };
    }
    form.reset(values, { keepValues: true });
    toast('Settings saved, and every entity’s flags updated');
  }

  const switchMode = (change: ModeChange): Promise<unknown> =>
    edit(
      change === 'reset'
        ? { flag_to_update, item_to_update: 'reset' }
        : { flag_to_update, item_to_update: 'use_default', update_data: change === 'default' },
    );

  return (
    <SettingsMode title={title} caption={caption} usesDefault={stored.use_default} onChange={switchMode}>
      <Form form={form} onSubmit={save} submitLabel="Save" readOnly={stored.use_default || !isAdmin}>
        {children}
      </Form>
    </SettingsMode>
  );
}

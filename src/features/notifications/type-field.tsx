import type { ReactElement } from 'react';
import { NOTIFICATION_TYPE_LABELS } from '#contract/rules/notification-types';
import { optionsOf, SelectField } from '#src/ui/fields';

/** Without "Not Selected", which only a draft's recipient can be. */
export function TypeField({ name, hint }: { name: string; hint?: string }): ReactElement {
  const options = optionsOf(NOTIFICATION_TYPE_LABELS).slice(1);
  return <SelectField name={name} label="Buttons" hint={hint} options={options} rules={{ valueAsNumber: true }} />;
}

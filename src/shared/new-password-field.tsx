import type { ReactElement } from 'react';
import { MIN_PASSWORD_LENGTH } from '#contract/rules/limits';
import { TextField } from '#src/ui/fields';

export function NewPasswordField({
  name = 'new_password',
  label = 'New password',
}: {
  name?: string;
  label?: string;
}): ReactElement {
  const hint = `At least ${MIN_PASSWORD_LENGTH} characters.`;
  return <TextField name={name} label={label} hint={hint} type="password" autoComplete="new-password" />;
}

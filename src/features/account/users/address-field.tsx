import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { email } from '#contract/fields';
import { useRead } from '#src/lib/queries';
import { Input } from '#src/ui/controls';
import { Field } from '#src/ui/fields';

/** Says that an address is taken as soon as the field is left. `own` is the one that the user has now. */
export function AddressField({ name, own = '' }: { name: string; own?: string }): ReactElement {
  const typed = useWatch<Record<string, string>>({ name });
  const [left, setLeft] = useState('');
  const enabled = left === typed && left.trim().toLowerCase() !== own.toLowerCase() && email.safeParse(left).success;
  const { data } = useRead('/api/users/check_existing_user_email', { user_email_to_check: left }, { enabled });
  // One line either way, so that the form does not shift under the pointer.
  const hint =
    enabled && data?.email_check ? <strong>This address already belongs to a user.</strong> : 'They log in with it.';
  return (
    <Field name={name} label="Email address" hint={<span aria-live="polite">{hint}</span>}>
      {(control) => (
        <Input {...control} type="email" autoComplete="off" onBlurCapture={({ target }) => setLeft(target.value)} />
      )}
    </Field>
  );
}

import { useEffect, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { TextField } from '#src/ui/fields';

/** Takes the focus, since a code is good for seconds. */
export function CodeField({ isRecovery = false, hint }: { isRecovery?: boolean; hint?: string }): ReactElement {
  const { setFocus } = useFormContext();
  useEffect(() => setFocus('code'), [setFocus, isRecovery]);
  return (
    <TextField
      name="code"
      label={isRecovery ? 'Recovery code' : 'Code'}
      hint={hint}
      inputMode={isRecovery ? 'text' : 'numeric'}
      autoComplete={isRecovery ? 'off' : 'one-time-code'}
      spellCheck={false}
      rules={{ required: 'Enter a code' }}
    />
  );
}

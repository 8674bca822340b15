import { useState, type ReactElement } from 'react';
import { faultIn } from '#contract/rules/flow/check-answer';
import { idsIn } from '#contract/rules/flow/values';
import { Input } from '#src/ui/controls';
import { Muted } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import type { InputProps } from './input-props';

export function DateInput({ question, reply, onChange, naming }: InputProps<'date'>): ReactElement {
  // A year passes through 0002, 0020 and 0202 as it is typed. The field shows those, but they are no answer.
  const [unfinished, setUnfinished] = useState('');
  const [answer] = idsIn(reply.answer);

  function change(date: string): void {
    const isValid = !faultIn(question, date);
    setUnfinished(isValid ? '' : date);
    if (isValid || answer) onChange({ answer: isValid ? date : null });
  }

  return (
    <div>
      <Input
        {...naming}
        type="date"
        max="9999-12-31"
        style={{ maxWidth: space(48) }}
        value={answer ?? unfinished}
        onChange={({ target }) => change(target.value)}
      />
      {!answer && unfinished && <Muted>{faultIn(question, unfinished)}</Muted>}
    </div>
  );
}

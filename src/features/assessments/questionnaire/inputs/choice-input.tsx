import { useId, type KeyboardEvent, type ReactElement } from 'react';
import { OTHER } from '#contract/rules/flow/keys';
import { optionsOf } from '#contract/rules/flow/steps';
import { idsIn } from '#contract/rules/flow/values';
import { Input } from '#src/ui/controls';
import { Stack } from '#src/ui/layout';
import { oneLine, type InputProps } from './input-props';
import { NoneTick, orUnanswered, Ticks } from './tick';

const SHORTCUTS = 9;

function tickByNumber({ key, target, currentTarget, ctrlKey, metaKey, altKey }: KeyboardEvent<HTMLElement>): void {
  if (ctrlKey || metaKey || altKey || !/^\d$/.test(key) || (target as HTMLInputElement).type === 'text') return;
  const input = currentTarget.querySelector<HTMLElement>(`[aria-keyshortcuts='${key}']`);
  input?.focus();
  input?.click();
}

export function ChoiceInput({
  question,
  reply,
  onChange,
  naming,
}: InputProps<'single_choice' | 'multiple_choice'>): ReactElement {
  const name = useId();
  const isSingle = question.type === 'single_choice';
  const [options, chosen] = [optionsOf(question), idsIn(reply.answer)];
  const toggled = (id: string): string[] | null =>
    orUnanswered(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <Stack {...naming} role={isSingle ? 'radiogroup' : 'group'} $gap={1} onKeyDown={tickByNumber}>
      <Ticks
        options={options}
        propsOf={({ id }, index) => ({
          name,
          type: isSingle ? 'radio' : 'checkbox',
          shortcut: index < SHORTCUTS ? index + 1 : undefined,
          checked: chosen.includes(id),
          onChange: () => onChange({ answer: isSingle ? id : toggled(id) }),
          // Choosing the option that a suggestion has pre-selected changes nothing, but is an answer.
          onClick: () => isSingle && chosen.includes(id) && onChange({ answer: id }),
        })}
      />
      {question.other && chosen.includes(OTHER) && (
        <Input
          aria-label="Other, in your own words"
          placeholder="In your own words"
          maxLength={2000}
          value={reply.other_text}
          onChange={({ target }) => onChange({ other_text: oneLine(target.value) })}
        />
      )}
      {!isSingle && !options.some(({ id }) => id === 'none') && (
        <NoneTick label="None of these" answer={reply.answer} onChange={onChange} />
      )}
    </Stack>
  );
}

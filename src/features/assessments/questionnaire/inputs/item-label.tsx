import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { MAX_ITEM_LENGTH } from '#contract/questionnaire';
import { focusAnswer } from '../focus-answer';
import { oneLine } from './input-props';

function leaveOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  focusAnswer();
}

/** Rewords an item. Emptied, it goes back to its earlier words, since other answers may hang on it. */
export function ItemLabel({
  name,
  label,
  onChange,
}: {
  name: string;
  label: string;
  onChange: (label: string) => void;
}): ReactElement {
  const [earlier, setEarlier] = useState(label);
  const [isEmptied, setEmptied] = useState(false);

  function change(typed: string): void {
    setEmptied(!typed.trim());
    onChange(typed.trim() ? typed : earlier);
  }

  return (
    <textarea
      aria-label={name}
      rows={1}
      maxLength={MAX_ITEM_LENGTH}
      value={isEmptied ? '' : label}
      onFocus={() => setEarlier(label)}
      onBlur={() => setEmptied(false)}
      onChange={({ target }) => change(oneLine(target.value))}
      onKeyDown={leaveOnEnter}
    />
  );
}

import type { KeyboardEvent } from 'react';

/** The arrows belong to a list of options or a date, so there only Enter moves. */
function stepFor({ key, shiftKey }: KeyboardEvent, control: HTMLInputElement | HTMLSelectElement): number {
  if (key === 'Enter') return shiftKey ? -1 : 1;
  if (!['text', 'checkbox'].includes(control.type)) return 0;
  return Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
}

/** Moves up and down a column as in a spreadsheet. Leaving a cell saves it, and so does Enter in the last. */
export function moveByKey(event: KeyboardEvent<HTMLElement>): void {
  const { target, currentTarget: table, nativeEvent } = event;
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const step = stepFor(event, target);
  if (step === 0 || nativeEvent.isComposing || !table.contains(target)) return;
  event.preventDefault();
  const column = [...table.querySelectorAll<HTMLElement>(`[name="${target.name}"]`)];
  const next = column[column.indexOf(target) + step] ?? target;
  target.blur();
  next.focus();
  if (next instanceof HTMLInputElement && next.type === 'text') next.select();
}

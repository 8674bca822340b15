import { asksContact, isCore, isGeneric, isLabel, meaningOf } from '../headings/read-label';
import type { Placed } from './found';
import { isEmptyBox, isTick } from './template-text';

export const isSubheading = ({ text }: Placed): boolean =>
  isGeneric(text) || isLabel(text) || (asksContact(text) && !/[@\d]/.test(text) && text.length < 30);

/** "Recipient | Country | Safeguards" after "Transfers". One value that reads like a heading is still a value. */
export const opensTable = (values: Placed[]): boolean =>
  values.every(isSubheading) &&
  !values.some(({ text }) => text.endsWith(':')) &&
  (values.length > 1
    ? !values.some(({ text }) => /^(?:yes|no|oui|non|ja|nein)$/i.test(text))
    : /^(?:descri|beschreib|details)\w*$/i.test(values[0]?.text ?? ''));

/** A box in a cell of its own belongs to the option after it. */
export function chosen(values: Placed[]): Placed[] {
  if (values.length === 1) return values;
  return values.filter(
    ({ text }, index) => !isTick(text) && !isEmptyBox(text) && !isEmptyBox(values[index - 1]?.text ?? ''),
  );
}

/** A row may hold several labels, each with its values: "Owner: | Ada | Reference: | 7". */
export function pairsOf(cells: Placed[]): [label: string, values: Placed[]][] {
  const pairs: [string, Placed[]][] = [];
  for (const [position, one] of cells.entries()) {
    const last = pairs.at(-1);
    const isNext =
      one.text.endsWith(':') || (last?.[1].length === 1 && position < cells.length - 1 && isLabel(one.text));
    if (last && !(isNext && one.text.length < 60)) last[1].push(one);
    else pairs.push([one.text, []]);
  }
  return pairs;
}

/** A small table ends at an empty row, or at a label that asks for something else. */
export function isItemOf(title: string, label: string): boolean {
  const [subject, own] = [meaningOf(title), isLabel(label) ? meaningOf(label) : undefined];
  if (!subject) return !isCore(own);
  return !isCore(own) || own === subject || own === 'data' || /\d$/.test(label);
}

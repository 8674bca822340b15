import { asksContact, isCore, isGeneric, isLabel, meaningOf } from '../headings/read-label';
import type { Placed } from './found';
import { isEmptyBox, isTick } from './template-text';

export const isSubheading = ({ text }: Placed): boolean =>
  isGeneric(text) || isLabel(text) || (asksContact(text) && !/[@\d]/.test(text) && text.length < 30);

/** "Recipient 1" numbers a row of a small table, and says nothing. */
export const isRowLabel = ({ text }: Placed): boolean =>
  /^\D+ \d$/.test(text) && !/\bart(?:\.|icle|ikel)? /i.test(text) && isLabel(text) && isCore(meaningOf(text));

const isSecondColumn = (label: string, text: string): boolean =>
  /^(?:descri|beschreib|details|pr[eé]cisions)\w*$/i.test(text) ||
  (meaningOf(label) === 'countries' && /^(?:safeguard|garantie|transfer mechanism)[sn]?$/i.test(text)) ||
  (meaningOf(label) === 'data' && meaningOf(text) === 'retention');

/** "Recipient | Country | Safeguards" after "Transfers". One value that reads like a heading is still a value. */
export const opensTable = (label: string, values: Placed[]): boolean =>
  values.every(isSubheading) &&
  !values.some((one) => one.text.endsWith(':') || isRowLabel(one)) &&
  // "Name | Address | Email" heads a table of parties, but answers "Personal data".
  !(meaningOf(label) === 'data' && values.some(({ text }) => asksContact(text))) &&
  (values.length > 1
    ? !values.some(({ text }) => /^(?:yes|no|oui|non|ja|nein)$/i.test(text))
    : isSecondColumn(label, values[0]?.text ?? ''));

/** A box in a cell of its own belongs to the option after it. */
export function chosen(values: Placed[]): Placed[] {
  if (values.length === 1) return values;
  return values.filter(
    ({ text }, index) => !isTick(text) && !isEmptyBox(text) && !isEmptyBox(values[index - 1]?.text ?? ''),
  );
}

/** A label and its answer in one cell. */
export function splitAtColon({ index, text }: Placed): [label: string, value: Placed] | undefined {
  const [, label = '', value] = /^([^:\n]{2,80}?) ?:\s+(\S[^]*)$/.exec(text) ?? [];
  return value && isLabel(label) ? [label, { index, text: value, cell: { type: 'text', text: value } }] : undefined;
}

/** A row may hold several labels, each with its values: "Owner: | Ada | Reference: | 7". */
export function pairsOf(cells: Placed[]): [label: string, values: Placed[]][] {
  const pairs: [string, Placed[]][] = [];
  for (const [position, one] of cells.entries()) {
    const last = pairs.at(-1);
    const [label, value] = splitAtColon(one) ?? [];
    if (last && label && value && ['reference', 'updated'].includes(meaningOf(label) ?? '')) {
      pairs.push([label, [value]]);
      continue;
    }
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

/** A second row of headings speaks for the columns in which it stands. */
export const withLowerTier = (upper: Placed[], lower: Placed[]): Placed[] =>
  [...upper.filter(({ index }) => !lower.some((one) => one.index === index)), ...lower].sort(
    (one, other) => one.index - other.index,
  );

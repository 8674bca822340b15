import fc from 'fast-check';
import { ROLES } from '../../../contract/rules/roles';
import { ROPA_TEXT_FIELDS } from '../../../contract/rules/ropa-fields';
import { DESTINATIONS, HR_DATA, REGIMES, TOOL_IDS } from '../../../contract/rules/transfers';

/** What a reader of other people's registers would take for a formula, a blank, a heading, a hint or an example. */
const AWKWARD = [
  '=SUM(A1)',
  "'+44",
  '#N/A',
  '_x000A_',
  'n/a',
  '-',
  'None',
  'nil',
  'Yes',
  '007',
  '03/04/2024',
  'Example: Payroll',
  'Select an item',
  'Purposes of processing',
  '☒ Staff ☐ Guests',
  'Imported details\nSystem: Ledger',
  'Payroll',
  'Canada',
  '<b>&amp;</b>',
  '"Zażółć" 東京 🙂',
];

const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ minLength: 1 }));
const text = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.constantFrom(' ', '  ', '\n', '\n\n', '\n  ', '; '))
  .map(([words, between]) => words.join(between));
const line = text.map((words) => words.replaceAll('\n', ' '));
const day = fc
  .integer({ min: 0, max: 9000 })
  .map((days) => new Date(Date.UTC(2000, 0, days + 1)).toISOString().slice(0, 10));

const transfer = fc.record(
  {
    destination: fc.constantFrom(...DESTINATIONS),
    recipient: line,
    regime: fc.constantFrom(...REGIMES),
    tool: fc.constantFrom(...TOOL_IDS),
    fallback: fc.constantFrom(...TOOL_IDS),
    date_checked: day,
    uk_addendum: fc.boolean(),
    uk_extension: fc.boolean(),
    certified_until: day,
    hr_data: fc.constantFrom(...Object.keys(HR_DATA)),
    assessment_reference: line,
  },
  { requiredKeys: ['destination'] },
);

export function anyRecords(entityIds: string[], most: number) {
  const record = fc.record(
    {
      ...Object.fromEntries(ROPA_TEXT_FIELDS.map((field) => [field, text])),
      user_role: fc.constantFrom(...ROLES),
      review_date: day,
      last_updated: day,
      linked_entities: fc.subarray(entityIds),
      transfers: fc.array(transfer, { maxLength: 2 }),
    },
    { requiredKeys: [] },
  );
  return fc.array(record, { minLength: 1, maxLength: most });
}

export const check = (arbitrary, holds) =>
  fc.assert(fc.asyncProperty(arbitrary, holds), { seed: 30, numRuns: 8, endOnFailure: true });

import type { ColumnTarget } from '#contract/rules/import-choices';
import { isBlank } from '../values/answers';
import { readRegion } from '../values/regions';
import type { Column } from './find-table';
import { headingTarget } from './heading-target';
import { readHeading } from './read-heading';

const PLACES = new Set<ColumnTarget>(['entity_address', 'entity_country', 'entity_region']);
const BILLING = /^(?:billing|bill to|invoice|invoicing) /;
const COUNTRY_OF_HEADING: [RegExp, string][] = [
  [/\bstate\b/, 'USA'],
  [/\bbundesland\b/, 'DEU'],
];
const LEAST_SHARE = 0.8;

/** A sales system's export has no address but the one for bills. */
export function takeBillingAddress(columns: Column[]): void {
  if (columns.some(({ target }) => PLACES.has(target))) return;
  for (const column of columns.filter(({ heading }) => BILLING.test(heading.words))) {
    const target = headingTarget(readHeading(column.heading.words.replace(BILLING, '')));
    if (PLACES.has(target)) column.target = target;
  }
}

function impliedCountry({ heading, values }: Column): string | undefined {
  const [, country] = COUNTRY_OF_HEADING.find(([words]) => words.test(heading.words)) ?? [];
  const given = values.filter((cell) => !isBlank(cell));
  const fitting = given.filter(({ text }) => country && readRegion(text, country));
  return fitting.length > 0 && fitting.length >= given.length * LEAST_SHARE ? country : undefined;
}

/** Without a country, "Region" is more likely where the data is hosted. A "State" of TX and CA needs none. */
export function settleRegions(columns: Column[]): void {
  if (columns.some(({ target }) => target === 'entity_country')) return;
  for (const column of columns.filter(({ target }) => target === 'entity_region')) {
    column.country = impliedCountry(column);
    if (!column.country) column.target = 'note';
  }
}

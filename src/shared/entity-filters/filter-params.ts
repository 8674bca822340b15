import type { EntityFilter } from '#contract/entity-list';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { CLAUSE_STATUSES } from '#contract/rules/finding-words';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { ROLES } from '#contract/rules/roles';

export const STATUSES = ['Active', 'Archived', 'Processing'] as const;
export const NO_ROLE = 'Undefined';
export const DATE_FILTERS = ['effectiveDateStart', 'effectiveDateEnd', 'dateAddedStart', 'dateAddedEnd'] as const;
/** Those behind the Filters button. */
const FURTHER_FILTERS = ['userRole', 'applicableLaws', 'flagLevel', 'worstFlag', 'clause', ...DATE_FILTERS] as const;
export const NO_FILTERS = byId([...FURTHER_FILTERS, 'clauseStatus'], () => '');

export function countFilters(filter: EntityFilter): number {
  return FURTHER_FILTERS.flatMap((name) => filter[name] ?? []).length;
}

export const isFiltered = (filter: EntityFilter): boolean => Boolean(filter.txt) || countFilters(filter) > 0;

function oneOf<Word extends string>(words: readonly Word[], given: string | null): Word | undefined {
  return words.find((word) => word.toLowerCase() === given?.toLowerCase());
}

function day(given: string | null): string | undefined {
  const isReal =
    given && given >= '1900' && /^\d{4}-\d\d-\d\d$/.test(given) && new Date(given).toJSON()?.startsWith(given);
  return isReal ? given : undefined;
}

/** What the address asks for. A value that makes no sense filters nothing. */
export function filterIn(params: URLSearchParams): EntityFilter {
  const role = oneOf([NO_ROLE, ...ROLES.filter(Boolean)], params.get('userRole'));
  return {
    status: oneOf(STATUSES, params.get('status')) ?? 'Active',
    userRole: role === NO_ROLE ? '' : role,
    applicableLaws: params
      .getAll('applicableLaws')
      .flatMap((laws) => laws.split(','))
      .filter(Boolean),
    flagLevel: oneOf(FLAG_LEVELS, params.get('flagLevel')),
    worstFlag: oneOf(FLAG_LEVELS, params.get('worstFlag')),
    clause: oneOf(CLAUSE_IDS, params.get('clause')),
    clauseStatus: oneOf(CLAUSE_STATUSES, params.get('clauseStatus')),
    ...Object.fromEntries(DATE_FILTERS.map((name) => [name, day(params.get(name))])),
  };
}

/** The list shows when an entity was added in the reader's time zone, so the filter's days are the reader's too. */
export function inOwnTimeZone(filter: EntityFilter): EntityFilter {
  const { dateAddedStart: first, dateAddedEnd: last } = filter;
  return {
    ...filter,
    dateAddedStart: first && new Date(`${first}T00:00`).toISOString(),
    dateAddedEnd: last && new Date(`${last}T23:59:59.999`).toISOString(),
  };
}

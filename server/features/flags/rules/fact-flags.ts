import type { InfoRules } from '#contract/flag-settings';
import { isAmong } from '#contract/rules/countries';
import { FACT_LABELS, placeText } from '#contract/rules/facts';
import { PLACE_ITEMS } from '#contract/rules/flags';
import type { Facts, Raised } from './raised';

function preference(item: keyof InfoRules, rules: InfoRules, title: string, detail: string, cause = ''): Raised[] {
  return [{ item, level: rules[item].level, basis: 'preference', title, detail, cause }];
}

/** Whatever was not read may hold the fact, so its absence then raises nothing. */
const wasRead = ({ summary }: Facts): boolean => summary.declined === null && summary.unread_pages.length === 0;

export function placeFlags(facts: Facts, rules: InfoRules): Raised[] {
  return PLACE_ITEMS.flatMap((item) => {
    const place = facts.summary[item];
    const [label, name] = [FACT_LABELS[item], placeText(place)];
    if (!name)
      return wasRead(facts)
        ? preference(`${item}_empty`, rules, `${label}: not stated`, 'The DPA does not name one.')
        : [];
    const isAccepted = place.country ? isAmong(place.country, rules[item].countries) : !place.other;
    return isAccepted
      ? []
      : preference(item, rules, `${label}: ${name}`, 'It is not among the countries that we accept.', name);
  });
}

export function dateFlags(facts: Facts, rules: InfoRules): Raised[] {
  const date = facts.effective_date;
  if (!date) return preference('empty', rules, 'Effective date: not set', 'Enter it with the entity’s details.');
  const detail = `The DPA took effect on ${date}.`;
  const { before_date: early, after_date: late } = rules;
  return [
    ...(date < early.date ? preference('before_date', rules, `Effective before ${early.date}`, detail, date) : []),
    ...(date > late.date ? preference('after_date', rules, `Effective after ${late.date}`, detail, date) : []),
  ];
}

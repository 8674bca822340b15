import { groupBy } from '#contract/rules/group-by';
import { kindOf } from './choose-parts';
import { wordsOf } from './headings/read-label';
import type { Meaning } from './headings/vocabulary';
import type { Found, Part } from './layouts/found';
import { withoutExampleMark } from './layouts/template-text';
import { readRole, roleOfPart } from './read-role';

/** Mentions of one name or number are compared in pairs, so only so many are. */
const MOST_NAMESAKES = 200;

/** What one sheet says of an activity. The first of an activity's mentions is the fullest. */
export interface Mention extends Found {
  part: Part;
}

export const textUnder = ({ pieces }: Found, ...meanings: Meaning[]): string =>
  meanings.map((meaning) => pieces.find(({ source }) => source.meaning === meaning)?.cell.text).find(Boolean) ?? '';

const nameOf = (mention: Mention): string => wordsOf(withoutExampleMark(textUnder(mention, 'name', 'bareName')));
const referenceOf = (mention: Mention): string => wordsOf(textUnder(mention, 'reference'));
const roleOf = (mention: Mention): string | undefined =>
  readRole(textUnder(mention, 'role')) ?? roleOfPart(mention.part);

/** Two departments' sheets of one template may each have a "Training", or a number 1. A list and a form have not. */
function isSameActivity(first: Mention, other: Mention): boolean {
  const [name, reference, role] = [nameOf, referenceOf, roleOf].map((read) => {
    const [one, two] = [read(first), read(other)];
    return one && two ? one === two : undefined;
  });
  if (role === false) return false;
  if (first.part === other.part) return name === true && reference === true;
  const addsTo = (first.part.layout === 'form') !== (other.part.layout === 'form') || !isRegister(other.part);
  if (addsTo) return name === true || (reference === true && (name === undefined || first.part.layout === 'form'));
  const shared = other.part.sources.filter(({ label }) => first.part.sources.some((source) => source.label === label));
  return name === true && shared.length <= 2 && reference !== false;
}

const registers = new WeakMap<Part, boolean>();

function isRegister(part: Part): boolean {
  if (!registers.has(part)) registers.set(part, kindOf(part) === 'register');
  return registers.get(part) ?? false;
}

/** Each activity with all its mentions: a row of a list, its form, its rows on a sheet of transfers. */
export function joinSheets(parts: Part[]): Mention[][] {
  const mentions = parts.flatMap((part) => part.activities.map((found) => ({ ...found, part })));
  const rank = ({ part }: Mention): number => (isRegister(part) ? Number(part.layout !== 'form') : 2);
  const [named, numbered] = [groupBy(mentions, nameOf), groupBy(mentions, referenceOf)];
  const joined = new Map<Mention, Mention[]>();
  for (const mention of mentions.toSorted((one, other) => rank(one) - rank(other))) {
    const [name, reference] = [nameOf(mention), referenceOf(mention)];
    const byName = name && parts.length > 1 ? named(name) : [];
    const candidates = [reference ? numbered(reference) : [], byName].flatMap((all) => all.slice(0, MOST_NAMESAKES));
    const matches = candidates.filter((one) => joined.has(one) && isSameActivity(one, mention));
    const first = matches.find((one) => nameOf(one) === name) ?? matches[0];
    if (first) joined.get(first)?.push(mention);
    else joined.set(mention, [mention]);
  }
  const places = new Map(mentions.map((mention, index) => [mention, index]));
  const placeOf = (all: Mention[]): number => Math.min(...all.map((mention) => places.get(mention) ?? 0));
  return [...joined.values()].sort((one, other) => placeOf(one) - placeOf(other));
}

import type { Party } from '#contract/findings';
import { has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { plainForm } from '../../structure/words';
import type { Source } from '../source';
import { addressOf } from './addresses';
import { locate } from './locate';
import { findMentions, type Mention } from './party-mentions';
import { type Role, Roles } from './party-roles';

/** Beyond its first statements, a contract calls only its vendors "sub-processor". */
const OPENING = 12;
const SHARED_ROLES: (Role | undefined)[] = ['joint_controller', 'independent_controller', undefined];

const isSameName = (a: Mention, b: Mention): boolean => plainForm(a.name) === plainForm(b.name);
const firstWord = (name: string): string | undefined => plainForm(name).split(' ')[1];
const isProvider = ({ role }: Mention): boolean => role === 'processor' || role === 'sub_processor';

function weightOf({ isLegal, isLabelled, inPreamble }: Mention): number {
  return 4 * Number(isLegal) + 2 * Number(isLabelled) + Number(inPreamble);
}

function isListedSubprocessor({ role, inPreamble, statement }: Mention): boolean {
  if (inPreamble) return false;
  return has(statement.heading, '^ ~4 SUBPROCESSOR $') || (role === 'sub_processor' && statement.index >= OPENING);
}

/** Standard terms often give the provider only a short name. */
function providerByShortName({ body, cues }: Source, roles: Roles): Mention[] {
  const isName = (label: string): boolean => !has(plainForm(label), cues.parties.commonWord);
  const [label] = roles.shortNames().find(([name, role]) => role === 'processor' && isName(name)) ?? [];
  const statement = body.find(({ plain, leadIns }) => leadIns.length === 0 && plain.includes(` ${label} `));
  const [span] = label && statement ? locate(statement.text, label) : [];
  if (!statement || !span) return [];
  const domain = /^\.[a-z]{2,3}\b/.exec(statement.text.slice(span.end))?.[0] ?? '';
  const name = statement.text.slice(span.start, span.end) + domain;
  const unlabelled = { isLegal: false, isLabelled: false, inPreamble: false };
  return [{ ...span, ...unlabelled, name, statement, after: '', label: name, role: 'processor' }];
}

function chooseParties(source: Source, roles: Roles, all: Mention[]): Mention[] {
  const chosen: Mention[] = [];
  const isTaken = (mention: Mention): boolean =>
    chosen.some(
      (other) => isSameName(other, mention) || (other.role === mention.role && !SHARED_ROLES.includes(other.role)),
    );
  const choose = (mentions: Mention[]): void => {
    for (const mention of mentions) if (!isTaken(mention)) chosen.push(mention);
  };
  choose(
    all.filter((mention) => mention.role && !isListedSubprocessor(mention)).sort((a, b) => weightOf(b) - weightOf(a)),
  );

  const unlabelled = all.filter((mention) => !mention.role && mention.inPreamble && !isTaken(mention));
  const companies = unlabelled.filter(({ isLegal }) => isLegal);
  const [only, another] = companies.filter(
    (mention, place) => companies.findIndex((other) => isSameName(other, mention)) === place,
  );
  // Whoever publishes terms with a single name in them is their provider.
  if (only && !another && !chosen.some(isProvider)) choose([{ ...only, role: 'processor' }]);
  // The other company in the preamble is the customer, unless it is the provider's sister.
  const provider = chosen.find(isProvider);
  const others = companies.filter(({ name }) => !chosen.some((party) => firstWord(party.name) === firstWord(name)));
  const role = provider?.role === 'processor' && others.length === 1 ? 'controller' : undefined;
  choose(others.slice(0, Math.max(0, 2 - chosen.length)).map((mention) => ({ ...mention, role })));
  if (!chosen.some(isProvider) && chosen.length < 2) choose(providerByShortName(source, roles));
  if (chosen.length === 0 && unlabelled.length === 1)
    choose(unlabelled.map((mention) => ({ ...mention, role: 'processor' })));
  return chosen.sort((a, b) => a.statement.index - b.statement.index || a.start - b.start);
}

function partyOf(source: Source, mention: Mention, all: Mention[]): Party {
  const same = all.filter((other) => isSameName(other, mention));
  const [found] = [mention, ...same].flatMap((other) => addressOf(source, other.statement, other.after) ?? []);
  const statements = new Set([mention.statement, found?.statement ?? mention.statement]);
  return {
    name: mention.name,
    label: mention.label ?? null,
    address: found?.address ?? null,
    role: mention.role ?? null,
    evidence: [...statements].map((statement) => quote(source.contract, statement)),
  };
}

/** The named parties, one to a role. A party that is only described, such as "the customer", is left out. */
export function readParties(source: Source): Party[] {
  const roles = new Roles(source);
  const all = findMentions(source, roles);
  return chooseParties(source, roles, all).map((mention) => partyOf(source, mention, all));
}

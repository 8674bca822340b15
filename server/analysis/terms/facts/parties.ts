import type { Party } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { plainForm } from '../../structure/words';
import { preceding, type Source } from '../source';
import { addressOf } from './addresses';
import { locate } from './locate';
import { hasLegalForm, legalNames, type Name, partyNames } from './names';
import { type Role, Roles } from './party-roles';

/** How many statements after "between:" the parties may stand, and how far into a contract its preamble may. */
const PARTIES_REACH = 6;
const PREAMBLE_REACH = 60;

interface Mention extends Name {
  statement: Statement;
  /** The words up to the next name. */
  after: string;
  label: string | undefined;
  role: Role | undefined;
  /** The text gives it the role in so many words. */
  isLabelled: boolean;
  inPreamble: boolean;
}

/** The role field in which a name stands: on its own line, on the line above, or above a "Name:" field. */
function fieldOf(source: Source, roles: Roles, statement: Statement, before: string): string | undefined {
  const isNameField = has(plainForm(before), source.cues.parties.nameField);
  if (before.trim() && !isNameField) return /[:\t]\s*$/.test(before) ? roles.field(before) : undefined;
  const above = preceding(source, statement, isNameField ? 3 : 1).filter(
    ({ text, kind }) => isNameField || (kind !== 'heading' && text.endsWith(':')),
  );
  return (
    (isNameField ? roles.field(before) : undefined) ?? above.map(({ text }) => roles.field(text)).findLast(Boolean)
  );
}

function mentionsIn(source: Source, roles: Roles, statement: Statement): Mention[] {
  const { text, index, kind } = statement;
  const isPreamble = ({ plain }: Statement): boolean => has(plain, source.cues.parties.preamble);
  const isEarly = index < PREAMBLE_REACH;
  const inPreamble = isEarly && [statement, ...preceding(source, statement, PARTIES_REACH)].some(isPreamble);
  if (!inPreamble && !hasLegalForm(text)) return [];
  const found =
    inPreamble && kind !== 'heading' && kind !== 'definition' ? partyNames(source, text) : legalNames(source, text);
  const names = found.filter(({ name }) => !roles.isGeneric(name));
  return names.map((name, place) => {
    const next = names
      .slice(place + 1)
      .find((other) => other.isLegal || !/\([^)]*$/.test(text.slice(name.end, other.start)));
    const after = text.slice(name.end, next?.start);
    const labels = [
      fieldOf(source, roles, statement, text.slice(0, name.start)) ?? [],
      roles.labelsAfter(after),
    ].flat();
    const labelled = labels.map((label) => roles.of(label)).find(Boolean);
    const short = roles.shortNames().find(([label]) => plainForm(name.name).startsWith(` ${label} `));
    return {
      ...name,
      statement,
      after,
      label: labels[0],
      role: labelled ?? short?.[1],
      isLabelled: !!labelled,
      inPreamble: isEarly && isPreamble(statement),
    };
  });
}

function weightOf({ isLegal, isLabelled, inPreamble }: Mention): number {
  return 4 * Number(isLegal) + 2 * Number(isLabelled) + Number(inPreamble);
}

/** Standard terms often give the provider only a short name, and no label. */
function shortNameOf(source: Source, label: string, role: Role): Mention[] {
  const statement = source.body.find(({ plain, leadIns }) => leadIns.length === 0 && plain.includes(` ${label} `));
  const [span] = statement ? locate(statement.text, label) : [];
  if (!statement || !span) return [];
  const name =
    statement.text.slice(span.start, span.end) + (/^\.[a-z]{2,3}\b/.exec(statement.text.slice(span.end))?.[0] ?? '');
  return [
    { ...span, name, isLegal: false, statement, after: '', label: name, role, isLabelled: false, inPreamble: false },
  ];
}

function partyOf(source: Source, mention: Mention, all: Mention[]): Party {
  const { name, statement, role } = mention;
  const same = all.filter((other) => plainForm(other.name) === plainForm(name));
  const [found] = [mention, ...same].flatMap((other) => addressOf(source, other.statement, other.after) ?? []);
  const statements = new Set([statement, found?.statement ?? statement]);
  return {
    name,
    label: mention.label ?? null,
    address: found?.address ?? null,
    role: role ?? null,
    evidence: [...statements].map((each) => quote(source.contract, each)),
  };
}

/** The named parties, one to a role. A party that is only described, such as "the customer", is left out. */
export function readParties(source: Source): Party[] {
  const roles = new Roles(source);
  const all = source.statements.flatMap((statement) => mentionsIn(source, roles, statement));
  const chosen: Mention[] = [];
  const isFree = ({ name, role }: Mention): boolean =>
    !chosen.some(
      (other) => plainForm(other.name) === plainForm(name) || (other.role === role && !role?.includes('t_controller')),
    );
  const choose = (mentions: Mention[]): void => {
    for (const mention of mentions) if (isFree(mention)) chosen.push(mention);
  };
  const isListed = ({ role, inPreamble, statement }: Mention): boolean =>
    !inPreamble &&
    (role === 'sub_processor' || has(statement.heading, 'SUBPROCESSOR')) &&
    !(role === 'sub_processor' && statement.index < PARTIES_REACH * 2);
  choose(all.filter((mention) => mention.role && !isListed(mention)).sort((a, b) => weightOf(b) - weightOf(a)));

  const unlabelled = all.filter(({ role, isLegal, inPreamble }) => !role && isLegal && inPreamble);
  const isServed = (): boolean => chosen.some(({ role }) => role === 'processor' || role === 'sub_processor');
  if (unlabelled.length === 1)
    choose(unlabelled.map((mention) => ({ ...mention, role: isServed() ? undefined : 'processor' })));
  else chosen.push(...unlabelled.filter(isFree).slice(0, Math.max(0, 2 - chosen.length)));
  if (!isServed())
    choose(
      roles.shortNames().flatMap(([label, role]) => (role === 'processor' ? shortNameOf(source, label, role) : [])),
    );
  return chosen
    .sort((a, b) => a.statement.index - b.statement.index || a.start - b.start)
    .map((mention) => partyOf(source, mention, all));
}

import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import { plainForm } from '../../structure/words';
import { preceding, type Source } from '../source';
import { hasLegalForm, legalNames, type Name, partyNames } from './names';
import type { Role, Roles } from './party-roles';

/** How many statements after "between:" the parties may stand, and how far into a contract its preamble may. */
const PARTIES_REACH = 12;
const PREAMBLE_REACH = 60;
/** How many lines of a form may part "Data importer:" from "Name:". */
const FORM_REACH = 3;
const LONGEST_COVER_LINE = 100;

/** A place where an organisation is named. */
export interface Mention extends Name {
  statement: Statement;
  /** The words up to the next name. */
  after: string;
  label: string | undefined;
  role: Role | undefined;
  /** The text gives it its role in so many words. */
  isLabelled: boolean;
  inPreamble: boolean;
}

/** The label of the form's field in which a name stands: on its own line, on the line above, or above "Name:". */
function fieldOf(source: Source, roles: Roles, statement: Statement, before: string): string | undefined {
  const onItsLine = /[:\t]\s*$/.test(before) ? roles.field(before) : undefined;
  const isNameField = has(plainForm(before), source.cues.parties.nameField);
  if (onItsLine ?? (before.trim() && !isNameField)) return onItsLine;
  return preceding(source, statement, isNameField ? FORM_REACH : 1)
    .map(({ text }) => roles.field(text))
    .findLast(Boolean);
}

/** A cover page gives a name, then its address, then its label, each on a line of its own. */
function labelsBelow({ contract }: Source, roles: Roles, { index }: Statement): string[] {
  const lines = contract.statements.slice(index + 1, index + 1 + PARTIES_REACH / 2).map(({ text }) => text);
  const end = lines.findIndex((line) => hasLegalForm(line) || line.length > LONGEST_COVER_LINE);
  const block = end < 0 ? lines : lines.slice(0, end);
  return block.map((line) => roles.labelsAfter(line)).find((labels) => labels.length > 0) ?? [];
}

function roleOf(
  source: Source,
  roles: Roles,
  name: string,
  before: string,
  labels: string[],
): Pick<Mention, 'label' | 'role' | 'isLabelled'> {
  const given = labels.map((label) => roles.of(label)).find(Boolean);
  const [short, used] = roles.shortNames().find(([label]) => plainForm(name).startsWith(` ${label} `)) ?? [];
  // What a company does throughout the contract outweighs a label that may be its neighbour's.
  const isAnothers =
    given === 'controller' && (used === 'processor' || has(plainForm(before), source.cues.parties.customerOf));
  if (given && !isAnothers) return { label: labels[0], role: given, isLabelled: true };
  const label = short && name.split(' ', short.split(' ').length).join(' ').replace(/,$/, '');
  return { label, role: used, isLabelled: false };
}

function namedIn(source: Source, roles: Roles, statement: Statement, preambles: Statement[]): Mention[] {
  const { text, index, kind, leadIns } = statement;
  const nearPreamble = preambles.some((preamble) => preamble.index <= index && index <= preamble.index + PARTIES_REACH);
  const isField = index < PREAMBLE_REACH && !!roles.field(/^[^:\t]{1,30}[:\t]/.exec(text)?.[0] ?? '');
  const introduces = (nearPreamble || isField) && (kind === 'body' || kind === 'recital');
  if (!introduces && !hasLegalForm(text)) return [];

  const inPreamble = [statement, ...leadIns].some((part) => preambles.includes(part));
  const names = (introduces ? partyNames : legalNames)(source, text).filter(({ name }) => !roles.isGeneric(name));
  return names.map((name, place) => {
    const before = text.slice(0, name.start);
    const isInBrackets = (other: Name): boolean => /\([^()]*$/.test(text.slice(name.end, other.start));
    const next = names.slice(place + 1).find((other) => other.isLegal || !isInBrackets(other));
    const after = text.slice(name.end, next?.start);
    const labels = [fieldOf(source, roles, statement, before) ?? [], roles.labelsAfter(after)].flat();
    const opensBlock = nearPreamble && name.isLegal && !next && text.length <= LONGEST_COVER_LINE;
    if (opensBlock && labels.length === 0) labels.push(...labelsBelow(source, roles, statement));
    return { ...name, statement, after, ...roleOf(source, roles, name.name, before, labels), inPreamble };
  });
}

/** The organisations that a contract names. One without a legal form counts only where parties are introduced. */
export function findMentions(source: Source, roles: Roles): Mention[] {
  const { statements, cues } = source;
  const preambles = statements.slice(0, PREAMBLE_REACH).filter(({ plain }) => has(plain, cues.parties.preamble));
  return statements.flatMap((statement) => namedIn(source, roles, statement, preambles));
}

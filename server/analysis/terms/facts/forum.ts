import type { DpaInfo, Place } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { anyOf, type Cue, has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { TOOL_NAMES, UK_CLAUSES } from '../languages/law-names';
import { preceding, sidesOf, type Source } from '../source';
import { findPlaces, type FoundPlace } from '../values/places';
import { printsTransferClauses } from './transfers';

/** A cover sheet may put nothing but the place under "Governing law". */
const LONGEST_BARE_PLACE = 40;

interface Choice {
  statement: Statement;
  place: FoundPlace | undefined;
  followsMain: boolean;
}

export function noPlace(): Place {
  return { country: null, region: null, follows_main_agreement: false, evidence: [] };
}

/** The place that stands beside the word for a law or a court. A country is a better answer than the EU. */
function placeBeside({ words }: Source, statement: Statement, before: Cue, after: Cue): FoundPlace | undefined {
  const places = findPlaces(statement.text, words).filter((place) => {
    const sides = sidesOf(statement, place);
    return has(sides.before, before) || has(sides.after, after);
  });
  return places.find(({ country }) => country !== 'EU') ?? places[0];
}

/** "Clause 17: option 1 applies. The law is that of Ireland." spreads one choice over several sentences. */
function completesSccs(source: Source, statement: Statement): boolean {
  const earlier = preceding(source, statement, 2).filter(({ passage }) => passage === statement.passage);
  return [statement, ...earlier].some(({ plain }) => has(plain, source.cues.forum.sccClause));
}

function lawChosenIn(source: Source, statement: Statement): Choice[] {
  const { choiceOfLaw, lawHeading, lawBefore, lawAfter, noChoice, followsMain, thisContract } = source.cues.forum;
  const { plain, heading } = statement;
  const isUnderHeading = has(heading, lawHeading);
  if (!(isUnderHeading || has(plain, choiceOfLaw) || completesSccs(source, statement)) || has(plain, noChoice))
    return [];
  const standsAlone =
    isUnderHeading && statement.text.length < LONGEST_BARE_PLACE && preceding(source, statement, 1)[0]?.own === heading;
  const place = placeBeside(source, statement, standsAlone ? '^' : lawBefore, lawAfter);
  // Contracts cite EU law far more often than they choose it.
  if (place?.country === 'EU' && !isUnderHeading && !has(plain, thisContract)) return [];
  return [{ statement, place, followsMain: (isUnderHeading || has(plain, choiceOfLaw)) && has(plain, followsMain) }];
}

function courtsChosenIn(source: Source, statement: Statement): Choice[] {
  const { choiceOfCourt, courtBefore, courtAfter, sameCourts, lawBefore, lawAfter, followsMain } = source.cues.forum;
  if (!has(statement.plain, choiceOfCourt)) return [];
  const place =
    placeBeside(source, statement, courtBefore, courtAfter) ??
    (has(statement.plain, sameCourts) ? placeBeside(source, statement, lawBefore, lawAfter) : undefined);
  return [{ statement, place, followsMain: has(statement.plain, followsMain) }];
}

/** Clauses 17 and 18, and their UK and Swiss variants, govern exported data and not the contract. */
function isForTransfers(source: Source, statement: Statement, reliesOnSccs: boolean): boolean {
  const { transfers, forum } = source.cues;
  const { plain, heading, headings, inAnnex } = statement;
  const tools = anyOf(transfers.scc, transfers.transfer, TOOL_NAMES.uk_addendum, TOOL_NAMES.uk_idta, UK_CLAUSES);
  const isAside = has(plain, `(${forum.aside}) ~12 (${forum.sccClause} | ${transfers.scc})`);
  if (isAside && has(plain, anyOf(forum.thisContract, forum.followsMain))) return false;
  if (has(plain, forum.sccClause) || (inAnnex && has(headings, tools))) return true;
  if (has(plain, forum.thisContract)) return false;
  if (reliesOnSccs && has(plain, forum.theClauses)) return true;
  return has(plain, tools) || has(heading, tools) || completesSccs(source, statement);
}

/** The body prevails over its annexes; within each, a named place is better than a pointer. */
function bestOf(choices: Choice[]): Choice | undefined {
  const made = choices.filter(({ place, followsMain }) => place ?? followsMain);
  const rank = ({ statement, place }: Choice): number => 2 * Number(statement.inAnnex) + Number(!place);
  return made.sort((a, b) => rank(a) - rank(b))[0];
}

function placeOf({ contract }: Source, choice: Choice | undefined): Place {
  if (!choice) return noPlace();
  return {
    country: choice.place?.country ?? null,
    region: choice.place?.region ?? null,
    follows_main_agreement: choice.followsMain,
    evidence: [quote(contract, choice.statement)],
  };
}

type Forum = Pick<DpaInfo, 'governing_law' | 'jurisdiction' | 'scc_governing_law' | 'scc_jurisdiction'>;

export function readForum(source: Source, reliesOnSccs: boolean): Forum {
  const { exclusive, nonExclusive, arbitration } = source.cues.forum;
  const printsTransfers = printsTransferClauses(source);
  const statements = source.statements.filter(({ kind }) => kind === 'body' || kind === 'heading');
  const isScc = ({ statement }: Choice): boolean =>
    statement.inScc ? printsTransfers : isForTransfers(source, statement, reliesOnSccs);
  const forContract = (choices: Choice[]): Choice | undefined => bestOf(choices.filter((choice) => !isScc(choice)));
  const forSccs = (choices: Choice[]): Choice | undefined => {
    const named = choices.filter((choice) => choice.place && isScc(choice));
    return named.find(({ statement }) => statement.inScc || completesSccs(source, statement)) ?? named[0];
  };
  const laws = statements.flatMap((statement) => lawChosenIn(source, statement));
  const courts = statements.flatMap((statement) => courtsChosenIn(source, statement));
  const court = forContract(courts);
  const says = (cue: Cue): boolean => has(court?.statement.plain ?? ' ', cue);
  return {
    governing_law: placeOf(source, forContract(laws)),
    jurisdiction: {
      ...placeOf(source, court),
      exclusive: says(nonExclusive) ? false : says(exclusive) || null,
      arbitration: says(arbitration),
    },
    scc_governing_law: placeOf(source, forSccs(laws)),
    scc_jurisdiction: placeOf(source, forSccs(courts)),
  };
}

import type { DpaInfo, Place } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { type Cue, has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { TOOL_NAMES } from '../languages/law-names';
import { sidesOf, type Source } from '../source';
import { findPlaces, type FoundPlace } from '../values/places';
import { printsTransferClauses } from './transfers';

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

function lawChosenIn(source: Source, statement: Statement): Choice[] {
  const { choiceOfLaw, lawHeading, lawBefore, lawAfter, noChoice, followsMain, sccClause } = source.cues.forum;
  const { plain, heading } = statement;
  const isUnderHeading = has(heading, lawHeading);
  if (!(isUnderHeading || has(plain, choiceOfLaw) || has(plain, sccClause)) || has(plain, noChoice)) return [];
  const standsAlone = isUnderHeading && statement.text.length < 40;
  const place = placeBeside(source, statement, standsAlone ? '^' : lawBefore, lawAfter);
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
function isForTransfers({ cues }: Source, { plain, heading, headings, inAnnex }: Statement): boolean {
  if (has(plain, cues.forum.sccClause)) return true;
  const tools = `${cues.transfers.scc} | ${TOOL_NAMES.uk_addendum} | ${TOOL_NAMES.uk_idta} | ${cues.transfers.transfer}`;
  if (inAnnex && has(headings, tools)) return true;
  return !has(plain, cues.forum.thisContract) && (has(plain, tools) || has(heading, tools));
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

export function readForum(source: Source): Forum {
  const { exclusive, nonExclusive, arbitration, sccClause } = source.cues.forum;
  const printsTransfers = printsTransferClauses(source);
  const statements = source.statements.filter(
    ({ kind, text }) => kind === 'body' || (kind === 'heading' && text.includes(':')),
  );
  const isScc = ({ statement }: Choice): boolean =>
    statement.inScc ? printsTransfers : isForTransfers(source, statement);
  const forContract = (choices: Choice[]): Choice | undefined => bestOf(choices.filter((choice) => !isScc(choice)));
  const forSccs = (choices: Choice[]): Choice | undefined => {
    const named = choices.filter((choice) => choice.place && isScc(choice));
    return named.find(({ statement }) => statement.inScc || has(statement.plain, sccClause)) ?? named[0];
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

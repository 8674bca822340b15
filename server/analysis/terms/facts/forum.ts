import type { DpaInfo, Place } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { type Cue, has } from '../../structure/cue';
import { quote } from '../../structure/quote';

import { preceding, sidesOf, type Source } from '../source';
import { findPlaces, type FoundPlace } from '../values/places';
import { completesSccs, isForTransfers } from './scc-context';
import { printsTransferClauses } from './transfers';

/** A cover sheet may put nothing but the place under "Governing law". */
const LONGEST_BARE_PLACE = 40;

const DPA: Cue = 'dpa | avv | data (processing | protection) (agreement | addendum)';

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
  const { choiceOfLaw, lawHeading, lawBefore, lawAfter, noChoice, followsMain, thisContract } = source.cues.forum;
  const { plain, heading } = statement;
  const isUnderHeading = has(heading, lawHeading);
  const opensSection = isUnderHeading && preceding(source, statement, 1)[0]?.own === heading;
  const isExpected = opensSection || completesSccs(source, statement);
  if (!isExpected && (!(isUnderHeading || has(plain, choiceOfLaw)) || has(plain, noChoice))) return [];
  const standsAlone = opensSection && statement.text.length < LONGEST_BARE_PLACE;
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

/** The body prevails over its annexes, unless the DPA is itself an annex. A named place is better than a pointer. */
function bestOf({ cues }: Source, choices: Choice[]): Choice | undefined {
  const rank = ({ statement: { inAnnex, plain }, place }: Choice): number => {
    if (place && has(plain, cues.forum.thisContract)) return has(plain, DPA) ? 0 : 1;
    return 2 + 2 * Number(inAnnex) + Number(!place);
  };
  return choices.toSorted((a, b) => rank(a) - rank(b))[0];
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
  const { exclusive, nonExclusive, arbitration, lawHeading, thisContract } = source.cues.forum;
  const printsTransfers = printsTransferClauses(source);
  const statements = source.statements.filter(
    ({ kind, plain }) => kind !== 'definition' || has(plain, lawHeading) || has(plain, thisContract),
  );
  const isScc = ({ statement }: Choice): boolean =>
    statement.inScc
      ? printsTransfers && !has(statement.plain, thisContract)
      : isForTransfers(source, statement, reliesOnSccs);
  const forContract = (choices: Choice[]): Choice | undefined =>
    bestOf(
      source,
      choices.filter((choice) => !isScc(choice)),
    );
  const forSccs = (choices: Choice[]): Choice | undefined => {
    const named = choices.filter((choice) => choice.place && isScc(choice));
    return named.find(({ statement }) => statement.inScc || completesSccs(source, statement)) ?? named[0];
  };
  const isMade = ({ place, followsMain }: Choice): boolean => !!place || followsMain;
  const laws = statements.flatMap((statement) => lawChosenIn(source, statement)).filter(isMade);
  const courts = statements.flatMap((statement) => courtsChosenIn(source, statement)).filter(isMade);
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

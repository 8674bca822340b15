import type { DpaInfo, StatedDate } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { plainForm } from '../../structure/words';
import { earlierInPassage, preceding, type Sides, type Source } from '../source';
import { findDates } from '../values/dates';

const MAY_HOLD_A_DATE = /(?:19|20)\d\d|\/\d\d/;
/** How many statements above its date a signature block may begin. */
const SIGNATURE_REACH = 8;
/** A bare "Date:" this near the top dates the document. */
const TITLE_REACH = 10;
const LONGEST_LABEL = 40;
const LONGEST_DATE_LINE = 150;

interface Dated extends Sides {
  readings: string[];
  statement: Statement;
  /** The line above, where it labels a date that stands alone. */
  label: Statement[];
}

export function noDate(): StatedDate {
  return { date: null, candidates: [], evidence: [] };
}

/** The full stop in "am 1. März 2024" looks like the end of a sentence. */
function withItsDay(source: Source, statement: Statement): Statement {
  const previous = earlierInPassage(source, statement).at(-1);
  if (!previous || !/ \d{1,2}\.$/.test(previous.text)) return statement;
  const span = { start: previous.span.start, end: statement.span.end };
  const text = source.contract.document.text.slice(span.start, span.end);
  const isCut = findDates(text, source.words).some(
    ({ start, end }) => start < previous.text.length && previous.text.length < end,
  );
  return isCut ? { ...statement, span, text } : statement;
}

function datesIn(source: Source, statement: Statement): Dated[] {
  return findDates(statement.text, source.words).map(({ readings, start, end }) => {
    const label = start > 0 ? [] : preceding(source, statement, 1).filter(({ text }) => text.length <= LONGEST_LABEL);
    const before = plainForm(label[0]?.text ?? statement.text.slice(0, start));
    return { readings, statement, label, before, after: plainForm(statement.text.slice(end)) };
  });
}

function statedDate({ contract }: Source, dated: Dated | undefined): StatedDate {
  if (!dated) return noDate();
  const [first = null, second] = dated.readings;
  const evidence = [quote(contract, dated.statement, ...dated.label)];
  return second ? { date: null, candidates: dated.readings, evidence } : { date: first, candidates: [], evidence };
}

/** The effective date is the one stated, or else that of the last signature. */
export function readDates(source: Source): Pick<DpaInfo, 'effective_date' | 'version_date'> {
  const { effectiveBefore, effectiveAfter, versionBefore, signedBefore, signature, ownDate, otherBefore } =
    source.cues.dates;
  const dates = source.statements
    .filter(({ text }) => MAY_HOLD_A_DATE.test(text))
    .flatMap((statement) => datesIn(source, withItsDay(source, statement)))
    .filter(({ before }) => !has(before, otherBefore))
    .filter(
      ({ before, statement }) => statement.text.length <= LONGEST_DATE_LINE || statement.isRow || has(before, ownDate),
    );
  const isVersion = ({ before }: Dated): boolean => has(before, versionBefore);
  const stated = dates.find(
    (dated) =>
      !dated.statement.inAnnex &&
      (has(dated.before, effectiveBefore) || has(dated.after, effectiveAfter)) &&
      !isVersion(dated),
  );
  const labelled = dates.filter((dated) => has(dated.before, signedBefore) && !isVersion(dated) && dated !== stated);
  const signed = labelled.filter(({ statement }) =>
    [...preceding(source, statement, SIGNATURE_REACH), statement].some(({ plain }) => has(plain, signature)),
  );
  const [lastSigned] = signed.toSorted((a, b) => (b.readings[0] ?? '').localeCompare(a.readings[0] ?? ''));
  const onTitlePage = labelled.find((dated) => dated.statement.index < TITLE_REACH && !signed.includes(dated));
  return {
    effective_date: statedDate(source, stated ?? lastSigned),
    version_date: statedDate(source, dates.find(isVersion) ?? onTitlePage),
  };
}

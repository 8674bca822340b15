import type { InsightFinding, TimePeriod } from '#contract/findings';
import type { Statement } from '../../structure/contract';
import { type Cue, has } from '../../structure/cue';
import { quote } from '../../structure/quote';
import { plainForm } from '../../structure/words';
import { type Sides, sidesOf, type Source } from '../source';
import { findPeriods, type FoundPeriod } from '../values/periods';

const MOST_QUOTES = 3;

type Extras = Partial<Omit<InsightFinding, 'value' | 'evidence'>>;

/** An insight is true when there is something to quote for it. */
export function finding({ contract }: Source, statements: Statement[], extras: Extras = {}): InsightFinding {
  const sccOnly = statements.length > 0 && statements.every(({ inScc }) => inScc);
  return {
    value: statements.length > 0,
    time_period: null,
    details: [],
    ...extras,
    tags: [...(extras.tags ?? []), ...(sccOnly ? (['scc_only'] as const) : [])],
    evidence: [...new Set(statements)].slice(0, MOST_QUOTES).map((statement) => quote(contract, statement)),
  };
}

/** One detail that lists the values, or none when there are none. */
export function detail(label: string, values: string[]): InsightFinding['details'] {
  return values.length > 0 ? [{ label, value: [...new Set(values)].join(', ') }] : [];
}

/** The names whose cue occurs in any of the texts. */
export function namesIn(texts: string[], cues: Record<string, Cue>): string[] {
  return Object.entries(cues).flatMap(([name, cue]) => (texts.some((text) => has(text, cue)) ? [name] : []));
}

export interface StatedPeriod extends FoundPeriod, Sides {
  statement: Statement;
  /** As `before`, but only as far back as the previous period. */
  since: string;
}

/** The periods in a statement and in its lead-ins. */
export function periodsIn({ words }: Source, statement: Statement): StatedPeriod[] {
  return [...statement.leadIns, statement].flatMap((part) =>
    findPeriods(part.text, words).map((period, place, all) => {
      const { before, after } = sidesOf(part, period);
      const previous = all[place - 1];
      return {
        ...period,
        statement,
        before,
        after: part === statement ? after : after.trimEnd() + plainForm(statement.text),
        since: previous ? plainForm(part.text.slice(previous.end, period.start)) : before,
      };
    }),
  );
}

export function timePeriod({ contract }: Source, period: StatedPeriod, trigger: string | null): TimePeriod {
  return { amount: period.amount, unit: period.unit, trigger, quote: quote(contract, period.statement).quote };
}

export function conflictTag(period: StatedPeriod | undefined): InsightFinding['tags'] {
  return period?.conflict ? ['conflict'] : [];
}

import type { Correction } from '#contract/corrections';
import type {
  ClauseFinding,
  DpaInfo,
  Evidence,
  Findings,
  InsightFinding,
  Period,
  TimePeriod,
} from '#contract/findings';
import { CLAUSES } from '#contract/rules/clauses';
import { INSIGHTS } from '#contract/rules/insights';

type Of<Kind extends Correction['kind']> = Extract<Correction, { kind: Kind }>;

/** The engine's quotes support the engine's answer, so they stay only while the answer does. */
function sources(chosen: Evidence | null, isSame: boolean, found: Evidence[] = []): Evidence[] {
  return [...(chosen ? [chosen] : []), ...(isSame ? found : [])];
}

function correctClause(
  found: ClauseFinding,
  { finding: id, status, present }: Of<'clause'>,
  chosen: Evidence | null,
): ClauseFinding {
  const isPresent = (letter: string): boolean =>
    status === 'partial' ? (present?.includes(letter) ?? Boolean(found.elements[letter])) : status === 'met';
  const elements = Object.fromEntries(Object.keys(CLAUSES[id].elements).map((letter) => [letter, isPresent(letter)]));
  const kept = found.evidence.map((item) =>
    item.element && elements[item.element] ? item : { ...item, element: null },
  );
  return {
    ...found,
    status,
    elements,
    evidence: [...(chosen ? [{ ...chosen, element: null }] : []), ...kept],
    downgrades: status === 'partial' ? found.downgrades : [],
    tags: found.tags.filter((tag) => status !== 'met' || tag !== 'scc_by_reference'),
    reason: status === 'not_assessed' ? found.reason : null,
    confidence: 1,
    disagreement: undefined,
  };
}

function correctPeriod(
  found: TimePeriod | null | undefined,
  given: Period | null | undefined,
  chosen: Evidence | null,
): TimePeriod | undefined {
  if (given === null) return undefined;
  if (given === undefined || (found?.amount === given.amount && found.unit === given.unit)) return found ?? undefined;
  return { ...given, trigger: found?.trigger ?? null, quote: chosen?.quote ?? '' };
}

function correctInsight(found: InsightFinding, given: Of<'insight'>, chosen: Evidence | null): InsightFinding {
  if (!given.value) return { value: false, time_period: null, tags: [], details: [], evidence: sources(chosen, false) };
  const time_period =
    (INSIGHTS[given.finding].timed && correctPeriod(found.time_period, given.time_period, chosen)) ?? null;
  const isSame = found.value === true && time_period === found.time_period;
  return {
    value: true,
    time_period,
    objection_period: correctPeriod(found.objection_period, given.objection_period, chosen),
    backup_period: correctPeriod(found.backup_period, given.backup_period, chosen),
    tags: isSame ? found.tags : [],
    details: found.details,
    evidence: sources(chosen, isSame, found.evidence),
  };
}

function correctFact(
  info: DpaInfo,
  given: Of<'date' | 'place' | 'parties' | 'tools'>,
  chosen: Evidence | null,
): DpaInfo[keyof DpaInfo] {
  switch (given.kind) {
    case 'date': {
      const { date, candidates, evidence } = info[given.finding];
      return {
        date: given.date,
        candidates: [],
        evidence: sources(chosen, [date, ...candidates].includes(given.date), evidence),
      };
    }
    case 'place': {
      const { country, region, other, follows_main_agreement } = given;
      const found = info[given.finding];
      return {
        ...found,
        country,
        region,
        other,
        follows_main_agreement,
        evidence: sources(chosen, found.country === country, found.evidence),
      };
    }
    case 'parties':
      return given.parties.map((party) => {
        const found = info.parties.find(({ name, label }) => (name ?? label) === party.name);
        return { label: null, address: null, ...found, ...party, evidence: found?.evidence ?? sources(chosen, false) };
      });
    case 'tools':
      return [...new Set(given.tools)].map(
        (tool) =>
          info.transfer_tools.find((found) => found.tool === tool) ?? {
            tool,
            modules: [],
            evidence: sources(chosen, false),
          },
      );
  }
}

export function applyCorrection(findings: Findings, correction: Correction, chosen: Evidence | null): Findings {
  const { clauses, insights, dpa_info } = findings;
  if (correction.kind === 'clause') {
    const { finding } = correction;
    return {
      ...findings,
      clauses: { ...clauses, [finding]: correctClause(clauses[finding], correction, chosen) },
    };
  }
  if (correction.kind === 'insight') {
    const { finding } = correction;
    return { ...findings, insights: { ...insights, [finding]: correctInsight(insights[finding], correction, chosen) } };
  }
  return { ...findings, dpa_info: { ...dpa_info, [correction.finding]: correctFact(dpa_info, correction, chosen) } };
}

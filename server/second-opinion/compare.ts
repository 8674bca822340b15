import type { ClauseFinding, InsightFinding } from '#contract/findings';
import { inHours } from '#server/analysis/terms/values/periods';

/** The built-in finding, with the model's beside it if they differ. The quotes that explain the difference lead. */
export function compareClause(builtIn: ClauseFinding, model: ClauseFinding): ClauseFinding {
  const { status, elements, evidence, downgrades } = model;
  if (status === 'not_assessed' || status === builtIn.status) return builtIn;
  const isNew = ({ element }: ClauseFinding['evidence'][number]): number =>
    Number(!element || !builtIn.elements[element]);
  const quotes = [
    ...downgrades.flatMap((downgrade) => downgrade.evidence),
    ...evidence.toSorted((a, b) => isNew(b) - isNew(a)),
  ];
  const distinct = new Map(quotes.map(({ quote, page, spans }) => [quote, { quote, page, spans }]));
  return { ...builtIn, disagreement: { status, elements, evidence: [...distinct.values()] } };
}

/** Two days and 48 hours are the same answer. */
export function compareInsight(builtIn: InsightFinding, model: InsightFinding): InsightFinding {
  const { value, time_period, evidence } = model;
  const hours = (finding: InsightFinding): number | null => finding.time_period && inHours(finding.time_period);
  if (value === null || (value === builtIn.value && hours(model) === hours(builtIn))) return builtIn;
  return { ...builtIn, disagreement: { value, time_period, evidence } };
}

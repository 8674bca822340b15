import type { ClauseFinding, Evidence, Findings } from '#contract/findings';
import { CLAUSE_IDS, CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { insightAnswer } from '#contract/rules/facts';
import { countStatuses, formatCounts, STATUS_LABELS, TAG_LABELS } from '#contract/rules/finding-words';
import { INSIGHTS, TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { describeDropped, describeEngine, describeModelFailure } from '#contract/rules/model-words';

function quoted(evidence: Evidence | undefined): string[] {
  return evidence ? [`      “${evidence.quote.replace(/[\s\p{Cc}]+/gu, ' ')}” (page ${evidence.page})`] : [];
}

function disagreementLines(answer: string, evidence: Evidence[]): string[] {
  return [`  Check this. The language model says: ${answer}`, ...quoted(evidence[0])];
}

function clauseLines(id: ClauseId, finding: ClauseFinding): string[] {
  const { name, source, elements } = CLAUSES[id];
  const { status, reason, disagreement } = finding;
  const heading = `${STATUS_LABELS[status].toUpperCase().padEnd(8)} ${name} (${source})`;
  if (reason && !disagreement) return [heading, `  ${reason}`, ''];
  return [
    heading,
    ...Object.entries(elements).flatMap(([letter, { label, lookedFor }]) =>
      finding.elements[letter]
        ? [`  (${letter}) ${label}`, ...quoted(finding.evidence.find(({ element }) => element === letter))]
        : [`  (${letter}) Not found. Looked for ${lookedFor}.`],
    ),
    ...finding.downgrades.flatMap(({ text, evidence }) => [`  Held at partial: ${text}`, ...quoted(evidence[0])]),
    ...finding.notes.map(({ text }) => `  Note: ${text}`),
    ...finding.tags.map((tag) => `  ${TAG_LABELS[tag]}.`),
    ...(disagreement ? disagreementLines(STATUS_LABELS[disagreement.status], disagreement.evidence) : []),
    '',
  ];
}

function insightLines({ insights }: Findings): string[] {
  return TEXT_INSIGHT_IDS.filter((id) => insights[id].value === true || insights[id].disagreement).flatMap((id) => {
    const { evidence, disagreement } = insights[id];
    return [
      `${INSIGHTS[id].name}: ${insightAnswer(insights[id]).toLowerCase()}`,
      ...quoted(evidence[0]),
      ...(disagreement ? disagreementLines(insightAnswer(disagreement), disagreement.evidence) : []),
    ];
  });
}

function modelLines({ model }: Findings): string[] {
  if (!model) return [];
  return [describeModelFailure(model) ?? `Analysed by ${describeEngine(model)}.`, describeDropped(model)].filter(
    (line) => line !== null,
  );
}

export function formatReport(file: string, findings: Findings): string {
  const clauses = Object.values(findings.clauses);
  const unread = findings.unread_pages.length > 0 ? [`Unread pages: ${findings.unread_pages.join(', ')}`] : [];
  const heading = [
    `${file}: ${formatCounts(countStatuses(clauses.map(({ status }) => status)))}`,
    ...unread,
    ...modelLines(findings),
    '',
  ];
  const body = clauses.every(({ status }) => status === 'not_assessed')
    ? [clauses[0]?.reason]
    : [...CLAUSE_IDS.flatMap((id) => clauseLines(id, findings.clauses[id])), ...insightLines(findings)];
  return [...heading, ...body, ''].join('\n');
}

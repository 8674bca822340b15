import type { ClauseFinding, Evidence, Findings } from '#contract/findings';
import { CLAUSE_IDS, CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { countStatuses, formatCounts, formatPeriod, STATUS_LABELS, TAG_LABELS } from '#contract/rules/finding-words';
import { INSIGHTS, TEXT_INSIGHT_IDS } from '#contract/rules/insights';

function quoted(evidence: Evidence | undefined): string[] {
  return evidence ? [`      “${evidence.quote.replace(/[\s\p{Cc}]+/gu, ' ')}” (page ${evidence.page})`] : [];
}

function clauseLines(id: ClauseId, finding: ClauseFinding): string[] {
  const { name, source, elements } = CLAUSES[id];
  return [
    `${STATUS_LABELS[finding.status].toUpperCase().padEnd(8)} ${name} (${source})`,
    ...Object.entries(elements).flatMap(([letter, { label, lookedFor }]) =>
      finding.elements[letter]
        ? [`  (${letter}) ${label}`, ...quoted(finding.evidence.find(({ element }) => element === letter))]
        : [`  (${letter}) Not found. Looked for ${lookedFor}.`],
    ),
    ...finding.downgrades.flatMap(({ text, evidence }) => [`  Held at partial: ${text}`, ...quoted(evidence[0])]),
    ...finding.notes.map(({ text }) => `  Note: ${text}`),
    ...finding.tags.map((tag) => `  ${TAG_LABELS[tag]}.`),
    '',
  ];
}

function insightLines({ insights }: Findings): string[] {
  return TEXT_INSIGHT_IDS.filter((id) => insights[id].value).flatMap((id) => {
    const { time_period, evidence } = insights[id];
    return [`${INSIGHTS[id].name}: ${time_period ? formatPeriod(time_period) : 'yes'}`, ...quoted(evidence[0])];
  });
}

export function formatReport(file: string, findings: Findings): string {
  const clauses = Object.values(findings.clauses);
  const unread = findings.unread_pages.length > 0 ? [`Unread pages: ${findings.unread_pages.join(', ')}`] : [];
  const heading = [`${file}: ${formatCounts(countStatuses(clauses.map(({ status }) => status)))}`, ...unread, ''];
  const body = clauses.every(({ status }) => status === 'not_assessed')
    ? [clauses[0]?.reason]
    : [...CLAUSE_IDS.flatMap((id) => clauseLines(id, findings.clauses[id])), ...insightLines(findings)];
  return [...heading, ...body, ''].join('\n');
}

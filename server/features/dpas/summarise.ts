import { createHash } from 'node:crypto';
import type { ClauseFinding, Evidence, Findings, InsightFinding, Period } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { fold } from '#contract/rules/fold';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import type { FindingsSummary, InsightSummary, PlaceSummary } from '#server/platform/database/tables/dpas';

/** Words and numbers alone, less a leading clause number: a new layout or numbering is no change. */
export function wording({ quote }: Evidence): string {
  return fold(quote)
    .replace(/(^|… )\(?(\d+(\.\d+)*[.)]?|[a-z]{1,4}\))\s/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

function digest({ status, elements, evidence, downgrades }: ClauseFinding): string {
  const quotes = [...evidence.filter(({ element }) => element), ...downgrades.flatMap((remark) => remark.evidence)];
  const words = [...new Set(quotes.map(wording))].toSorted();
  return createHash('sha256')
    .update(JSON.stringify([status, elements, words]))
    .digest('base64url')
    .slice(0, 12);
}

const bare = (period: Period | null | undefined): Period | null =>
  period ? { amount: period.amount, unit: period.unit } : null;

function summariseInsight({ value, time_period, objection_period, tags }: InsightFinding): InsightSummary {
  const trigger = time_period?.trigger ?? undefined;
  return { value, time_period: bare(time_period), objection_period: bare(objection_period), tags, trigger };
}

function summarisePlace({ country, region, other, follows_main_agreement }: PlaceSummary): PlaceSummary {
  return { country, region, other, follows_main_agreement };
}

export function summarise({
  is_dpa,
  unread_pages,
  suggested_range,
  clauses,
  insights,
  dpa_info,
}: Findings): FindingsSummary {
  const isDeclined = CLAUSE_IDS.every((id) => clauses[id].status === 'not_assessed');
  return {
    is_dpa,
    unread_pages,
    suggested_range,
    statuses: byId(CLAUSE_IDS, (id) => clauses[id].status),
    digests: byId(CLAUSE_IDS, (id) => digest(clauses[id])),
    declined: isDeclined ? clauses[CLAUSE_IDS[0]].reason : null,
    insights: byId(TEXT_INSIGHT_IDS, (id) => summariseInsight(insights[id])),
    parties: dpa_info.parties,
    effective_date: dpa_info.effective_date,
    governing_law: summarisePlace(dpa_info.governing_law),
    jurisdiction: summarisePlace(dpa_info.jurisdiction),
    transfer_tools: dpa_info.transfer_tools.map(({ tool }) => tool),
  };
}

/** The privacy laws that a DPA names, and the country of its governing law. */
export function applicableLaws({ insights, dpa_info }: Findings): string[] {
  const others = insights.includes_other_laws.details.flatMap(({ value }) => value.split(', '));
  const { country } = dpa_info.governing_law;
  return [...(insights.includes_ccpa.value ? ['CCPA'] : []), ...others, ...(country ? [country] : [])];
}

/** Each law stands between bars, so that a filter finds one by its key. */
export const lawKey = (laws: string[]): string => `|${laws.join('|')}|`;
export const lawsIn = (key: string): string[] => key.split('|').filter(Boolean);

import type { ReactElement } from 'react';
import type { InsightFinding } from '#contract/findings';
import { insightAnswer } from '#contract/rules/facts';
import { formatPeriod } from '#contract/rules/finding-words';
import { INSIGHTS, TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { Muted } from '#src/ui/layout';
import { Attribution, CorrectButton, FindingHead, FindingItem, Quotes } from './finding-parts';
import { useFindings } from './findings-context';
import { InsightDisagreement } from './model-view';

const TAG_LABELS: Record<InsightFinding['tags'][number], string> = {
  soft: 'The period holds only where feasible',
  conflict: 'The contract’s wording conflicts',
  backup_only: 'The period covers backups only',
  scc_only: 'Found only in the printed SCCs',
};

function particulars({ time_period, objection_period, backup_period, details, tags }: InsightFinding): string[] {
  return [
    ...(time_period?.trigger ? [`Counted from: ${time_period.trigger.replaceAll('_', ' ')}`] : []),
    ...(objection_period ? [`Time to object: ${formatPeriod(objection_period)}`] : []),
    ...(backup_period ? [`Backups: ${formatPeriod(backup_period)}`] : []),
    ...details.map(({ label, value }) => `${label}: ${value}`),
    ...tags.map((tag) => TAG_LABELS[tag]),
  ];
}

export function TermList(): ReactElement {
  const { insights } = useFindings().findings;
  return (
    <ul aria-label="Key terms">
      {TEXT_INSIGHT_IDS.map((id) => {
        const insight = insights[id];
        const more = particulars(insight);
        return (
          <FindingItem key={id}>
            <FindingHead>
              <div>
                <h3>{INSIGHTS[id].name}</h3>
                <Muted>{INSIGHTS[id].desc}</Muted>
              </div>
              {insight.value ? <strong>{insightAnswer(insight)}</strong> : <Muted>{insightAnswer(insight)}</Muted>}
              <CorrectButton id={id} />
            </FindingHead>
            <Attribution id={id} />
            <InsightDisagreement id={id} />
            <Quotes evidence={insight.evidence.slice(0, 2)} lines={4} />
            {more.length > 0 && <Muted>{more.join(' · ')}</Muted>}
          </FindingItem>
        );
      })}
    </ul>
  );
}

import type { ReactElement } from 'react';
import { insightAnswer, particularsOf } from '#contract/rules/facts';
import { INSIGHTS, TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { Muted } from '#src/ui/layout';
import { Attribution, CorrectButton, FindingHead, FindingItem, Quotes } from './finding-parts';
import { useFindings } from './findings-context';
import { InsightDisagreement } from './model-view';

export function TermList(): ReactElement {
  const { insights } = useFindings().findings;
  return (
    <ul aria-label="Key terms">
      {TEXT_INSIGHT_IDS.map((id) => {
        const insight = insights[id];
        const more = particularsOf(insight);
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

import type { ReactElement } from 'react';
import { FACT_IDS, FACT_LABELS, stateFact } from '#contract/rules/facts';
import { formatDate } from '#src/lib/format';
import { Muted, Stack } from '#src/ui/layout';
import { Attribution, CorrectButton, FindingHead, FindingItem, Quotes } from './finding-parts';
import { useFindings } from './findings-context';

export function FactList(): ReactElement {
  const { dpa_info, insights, model } = useFindings().findings;
  const wereSought = Object.values(insights).some(({ value }) => value !== null) && model?.outcome !== 'used';
  return (
    <ul aria-label="Contract details">
      {FACT_IDS.map((id) => {
        const stated = stateFact(dpa_info, id, formatDate);
        return (
          <FindingItem key={id}>
            <FindingHead>
              <h3>{FACT_LABELS[id]}</h3>
              {stated.length === 0 && <Muted>{wereSought ? 'Not found' : 'Not assessed'}</Muted>}
              <CorrectButton id={id} />
            </FindingHead>
            <Attribution id={id} />
            {stated.map(({ text, evidence }, index) => (
              <Stack key={index} $gap={1}>
                <p>{text}</p>
                <Quotes evidence={evidence.slice(0, 1)} lines={3} />
              </Stack>
            ))}
          </FindingItem>
        );
      })}
    </ul>
  );
}

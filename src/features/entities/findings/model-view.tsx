import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { insightAnswer } from '#contract/rules/facts';
import { STATUS_LABELS } from '#contract/rules/finding-words';
import type { TextInsightId } from '#contract/rules/insights';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, radius, space, text } from '#src/ui/theme';
import { CheckBadge, Quotes } from './finding-parts';
import { useFindings } from './findings-context';

const Aside = styled(Stack).attrs({ $gap: 1 })`
  ${text.detail}
  padding: ${space(2, 2.5)};
  border: ${hairline};
  border-radius: ${radius.control};
`;

function Verdict({ answer }: { answer: string }): ReactElement {
  return (
    <p>
      The language model disagrees. It says: <strong>{answer}</strong>
    </p>
  );
}

export function ClauseDisagreement({ id, isBrief }: { id: ClauseId; isBrief?: boolean }): ReactElement | null {
  const { disagreement } = useFindings().findings.clauses[id];
  if (!disagreement) return null;
  const { status, elements, evidence } = disagreement;
  const lacking = Object.entries(CLAUSES[id].elements).filter(([letter]) => !elements[letter]);
  return (
    <Aside>
      <Verdict answer={STATUS_LABELS[status]} />
      {isBrief ? <Quotes evidence={evidence.slice(0, 1)} lines={2} /> : <Quotes evidence={evidence} />}
      {lacking.length > 0 && (
        <Muted>It did not find {lacking.map(([, { lookedFor }]) => lookedFor).join('; or ')}.</Muted>
      )}
    </Aside>
  );
}

export function InsightDisagreement({ id }: { id: TextInsightId }): ReactElement | null {
  const { disagreement } = useFindings().findings.insights[id];
  if (!disagreement) return null;
  return (
    <Aside>
      <Row $spread>
        <Verdict answer={insightAnswer(disagreement)} />
        <CheckBadge />
      </Row>
      {disagreement.value ? (
        <Quotes evidence={disagreement.evidence} lines={4} />
      ) : (
        <Muted>It found no such wording.</Muted>
      )}
    </Aside>
  );
}

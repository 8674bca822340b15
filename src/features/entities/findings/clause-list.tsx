import { ChevronDown, ChevronUp, UserRoundCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CLAUSE_IDS, CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { isDoubtful, TAG_LABELS } from '#contract/rules/finding-words';
import { useRead } from '#src/lib/queries';
import { StatusBadge } from '#src/shared/clause-status';
import { Badge } from '#src/ui/badge';
import { Muted } from '#src/ui/layout';
import { ClauseDetail } from './clause-detail';
import { CheckBadge, FindingHead, FindingItem, Quotes } from './finding-parts';
import { useFindings } from './findings-context';
import { ClauseDisagreement } from './model-view';

/** A closed finding shows its best quote, and what it lacks. */
function ClausePreview({ id }: { id: ClauseId }): ReactElement | null {
  const { findings, corrections } = useFindings();
  const { status, evidence, elements, downgrades, tags } = findings.clauses[id];
  if (status === 'not_assessed') return null;
  const lacking = Object.entries(CLAUSES[id].elements).filter(([letter]) => !elements[letter]);
  const shortfalls = [
    ...(lacking.length > 0
      ? [`Looked for, and did not find: ${lacking.map(([, { lookedFor }]) => lookedFor).join('; and ')}.`]
      : []),
    ...downgrades.map(({ text }) => text),
    ...(tags.includes('scc_by_reference') ? [`${TAG_LABELS.scc_by_reference}.`] : []),
  ];
  const reason = corrections.find((record) => record.finding === id)?.reason;
  return (
    <>
      {status !== 'missing' && <Quotes evidence={evidence.slice(0, 1)} lines={2} />}
      {(reason ?? status !== 'met') && <Muted>{reason ?? shortfalls.join(' ')}</Muted>}
      <ClauseDisagreement id={id} isBrief />
    </>
  );
}

export function ClauseList(): ReactElement {
  const { findings, corrections, shown, follow } = useFindings();
  const [openId, setOpenId] = useState(() =>
    CLAUSE_IDS.find((id) => findings.clauses[id].evidence.some(({ quote }) => quote === shown?.quote)),
  );
  // Fixed on opening, so that confirming a finding does not move it away.
  const [doubtful] = useState(() => CLAUSE_IDS.filter((id) => isDoubtful(findings.clauses[id])));
  const chosen = useRead('/api/user/get_settings', {}).data?.dpa_clauses_sort_order.map(({ clause_id }) => clause_id);
  // Doubtful findings come first, unless the account has an order of its own.
  const order = chosen?.some((id, index) => id !== CLAUSE_IDS[index])
    ? chosen
    : [...new Set([...doubtful, ...CLAUSE_IDS])];

  function toggle(id: ClauseId): void {
    const best = findings.clauses[id].evidence.find(({ spans }) => spans.length > 0);
    setOpenId(id === openId ? undefined : id);
    if (id !== openId && best) follow(best);
  }

  return (
    <ul aria-label="Clause checks">
      {order.map((id) => {
        const isOpen = id === openId;
        return (
          <FindingItem key={id}>
            <h3>
              <FindingHead as="button" aria-expanded={isOpen} onClick={() => toggle(id)}>
                <span>{CLAUSES[id].name}</span>
                {isDoubtful(findings.clauses[id]) && <CheckBadge />}
                {corrections.some((record) => record.finding === id) && (
                  <Badge $tone="neutral">
                    <UserRoundCheck /> Reviewed
                  </Badge>
                )}
                <StatusBadge status={findings.clauses[id].status} />
                {isOpen ? <ChevronUp /> : <ChevronDown />}
              </FindingHead>
            </h3>
            {isOpen ? <ClauseDetail id={id} /> : <ClausePreview id={id} />}
          </FindingItem>
        );
      })}
    </ul>
  );
}

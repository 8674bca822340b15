import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Incident } from '#contract/incidents';
import { PARTIES } from '#contract/rules/incident-parts';
import { isOpen } from '#contract/rules/incidents';
import { spellInstant } from '#contract/rules/time-zones';
import { Card, Muted } from '#src/ui/layout';
import { space, text, tones } from '#src/ui/theme';
import { useNow } from '../clocks';
import { countsInWords } from '../counts-in-words';
import { formatSpan } from '../format-span';
import { useIncident } from '../use-incident';
import { NextStep } from './next-step';

const Bar = styled(Card).attrs({ $padded: true })`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: ${space(4, 6)};
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: ${space(4, 12)};
  }
`;

const Value = styled.dd<{ $isBad?: boolean }>`
  ${text.title}
  font-variant-numeric: tabular-nums;
  color: ${({ $isBad }) => ($isBad ? tones.bad.text : 'inherit')};
`;

function Figure(props: { label: string; note: string; isBad?: boolean; children: ReactNode }): ReactElement {
  return (
    <div>
      <Muted as="dt">{props.label}</Muted>
      <Value $isBad={props.isBad}>{props.children}</Value>
      <Muted as="dd">{props.note}</Muted>
    </div>
  );
}

function RunningClock({ label, dueAt }: { label: string; dueAt: string }): ReactElement {
  const { time_zone } = useIncident();
  const left = Date.parse(dueAt) - useNow();
  return (
    <Figure label={left < 0 ? `${label}: overdue by` : label} note={spellInstant(dueAt, time_zone)} isBad={left < 0}>
      <span role="timer">{formatSpan(Math.abs(left), true)}</span>
    </Figure>
  );
}

function Elapsed({ incident: { aware_at, time_zone } }: { incident: Incident }): ReactElement {
  return (
    <Figure label="Since we became aware" note={spellInstant(aware_at, time_zone)}>
      <span role="timer">{formatSpan(useNow() - Date.parse(aware_at), true)}</span>
    </Figure>
  );
}

export function Summary(): ReactElement {
  const incident = useIncident();
  const { open, told, not_notified, due_now, next_deadline } = incident.customer_tally;
  const authorityDue = incident.duties.find((duty) => isOpen(duty) && PARTIES[duty.party].isAuthority)?.due_at;
  const progress = countsInWords({ 'due now': due_now, told, 'not notified': not_notified });
  return (
    <Bar>
      <dl>
        {open + told + not_notified > 0 && (
          <Figure label="Customers still to tell" note={progress || 'None told yet'} isBad={open > 0}>
            {open}
          </Figure>
        )}
        {next_deadline && <RunningClock label="Next contract deadline" dueAt={next_deadline} />}
        {authorityDue && <RunningClock label="Authority’s 72 hours" dueAt={authorityDue} />}
        {!(next_deadline && authorityDue) && <Elapsed incident={incident} />}
      </dl>
      <NextStep />
    </Bar>
  );
}

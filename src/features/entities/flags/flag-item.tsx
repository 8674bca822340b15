import type { ReactElement } from 'react';
import type { FindingId } from '#contract/corrections';
import type { Flag } from '#contract/flags';
import { answerOf, FINDING_IDS } from '#contract/rules/answers';
import { reasonInWords, TERMS, type TermItem } from '#contract/rules/flags';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { LevelBadge } from '#src/shared/flag-level';
import { Button } from '#src/ui/button';
import { ItemHead, TypedText } from '#src/ui/item-list';
import { Muted } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { Quotes } from '../findings/finding-parts';
import { useFindings } from '../findings/findings-context';
import { useEntity } from '../use-entity';

interface Props {
  flag: Flag;
  onClear: (flag: Flag) => void;
}

export function FlagButton({ flag, onClear }: Props): ReactElement | null {
  const { entity_id } = useEntity();
  const reopen = useAction('/api/flags/reopen', () => toast('Flag reopened'));
  if (!useCan('user')) return null;
  const [label, act] =
    flag.level === 'cleared'
      ? ['Reopen', () => reopen.mutate({ entity_id, flag_id: flag.flag_id })]
      : ['Clear', () => onClear(flag)];
  return (
    <Button $small aria-label={`${label}: ${flag.title}`} busy={reopen.isPending} onClick={act}>
      {label}
    </Button>
  );
}

/** Who cleared the flag and why, or that an acceptance has run out. */
export function Clearing({ flag: { clearing, date_cleared } }: Pick<Props, 'flag'>): ReactElement | null {
  if (!clearing) return null;
  const { reason, by, until, note } = clearing;
  const why = reasonInWords(reason) + (until ? ` until ${formatDate(until)}` : '');
  const state = date_cleared
    ? `Cleared by ${by} on ${formatDate(date_cleared)}`
    : `Open again: ${by}’s acceptance has run out`;
  return <Muted as={TypedText}>{`${why}. ${state}. ${note}`}</Muted>;
}

function findingBehind({ item }: Flag): FindingId | undefined {
  if (item in TERMS) return TERMS[item as TermItem].insight;
  return FINDING_IDS.find((id) => id === item);
}

export function FlagItem({ flag, onClear }: Props): ReactElement {
  const { findings } = useFindings();
  const finding = findingBehind(flag);
  return (
    <li>
      <ItemHead>
        <h4>{flag.title}</h4>
        <LevelBadge level={flag.level} />
        <FlagButton flag={flag} onClear={onClear} />
      </ItemHead>
      <Muted>{flag.detail}</Muted>
      {finding && <Quotes evidence={answerOf(findings, finding).evidence.slice(0, 1)} lines={2} />}
      <Clearing flag={flag} />
    </li>
  );
}

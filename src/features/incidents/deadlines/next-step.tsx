import { PenLine, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { NoticeKind } from '#contract/rules/incident-parts';
import { useAction } from '#src/lib/queries';
import { Button, ButtonLink } from '#src/ui/button';
import { Row } from '#src/ui/layout';
import { noticeAddress } from '../addresses';
import { useCanChange, useIncident } from '../use-incident';

const WORDS: Record<NoticeKind, { start: string; resume: string }> = {
  first: { start: 'Draft the notice', resume: 'Continue the draft' },
  follow_up: { start: 'Draft a follow-up', resume: 'Continue the follow-up' },
};

/** An unsent draft is opened by the same call, which brings its facts and recipients up to date. */
export function DraftButton({ kind }: { kind: NoticeKind }): ReactElement {
  const { incident_id, notices } = useIncident();
  const navigate = useNavigate();
  const draft = useAction(
    '/api/incident/draft_notice',
    ({ notification_id }) => void navigate(noticeAddress('draft', notification_id)),
  );
  const isBegun = notices.some((one) => one.kind === kind && one.stage === 'draft');
  return (
    <Button
      $look={kind === 'first' ? 'primary' : 'plain'}
      $small={kind !== 'first'}
      busy={draft.isPending}
      onClick={() => draft.mutate({ incident_id, kind })}
    >
      <PenLine /> {WORDS[kind][isBegun ? 'resume' : 'start']}
    </Button>
  );
}

/** What gets the customers told. A queue that leaves some out must not hold their notice up. */
export function NextStep(): ReactElement | null {
  const { to_draft, customer_tally, without_address, notices } = useIncident();
  const queued = notices.findLast(({ stage }) => stage === 'que');
  if (!useCanChange() || customer_tally.open === 0) return null;
  if (to_draft === customer_tally.open || !queued) return <DraftButton kind="first" />;
  return (
    <Row>
      {to_draft > without_address.length && <DraftButton kind="first" />}
      <ButtonLink to={noticeAddress('que', queued.notification_id)} $look="primary" data-screen-only>
        <Send /> Open the queue
      </ButtonLink>
    </Row>
  );
}

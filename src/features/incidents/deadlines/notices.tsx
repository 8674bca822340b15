import type { ReactElement } from 'react';
import type { Stage } from '#contract/rules/notifications';
import { spellInstant } from '#contract/rules/time-zones';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Card, Muted } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { RowLink } from '#src/ui/table';
import { noticeAddress } from '../addresses';
import { useCanChange, useIncident } from '../use-incident';
import { DraftButton } from './next-step';

const STAGE_WORDS: Record<Stage, string> = { draft: 'Draft', que: 'In the queue', sent: 'Left the queue' };

export function Notices(): ReactElement | null {
  const { notices, customer_tally, time_zone } = useIncident();
  const canFollowUp = useCanChange() && customer_tally.told > 0;
  if (notices.length === 0 && !canFollowUp) return null;
  return (
    <Section title="Notices" action={canFollowUp && <DraftButton kind="follow_up" />}>
      {notices.length === 0 ? (
        <Card $padded>
          <Muted>None has been written in Proviso.</Muted>
        </Card>
      ) : (
        <ItemList>
          {notices.map(({ notification_id, notification_name, stage, created_at }) => (
            <li key={notification_id}>
              <ItemHead>
                <div>
                  <RowLink to={noticeAddress(stage, notification_id)}>{notification_name}</RowLink>
                  <Muted>Drafted {spellInstant(created_at, time_zone)}</Muted>
                </div>
                <Muted>{STAGE_WORDS[stage]}</Muted>
              </ItemHead>
            </li>
          ))}
        </ItemList>
      )}
    </Section>
  );
}

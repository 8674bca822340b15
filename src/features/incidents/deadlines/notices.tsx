import type { ReactElement } from 'react';
import type { Stage } from '#contract/rules/notifications';
import { spellInstant } from '#contract/rules/time-zones';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Card, Muted, Row } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { RowLink } from '#src/ui/table';
import { noticeAddress } from '../addresses';
import { useCanChange, useIncident } from '../use-incident';
import { DraftButton } from './next-step';
import { CountButton } from './other-notices';

const STAGE_WORDS: Record<Stage, string> = { draft: 'Draft', que: 'In the queue', sent: 'Left the queue' };

export function Notices(): ReactElement | null {
  const { notices, customer_tally, time_zone } = useIncident();
  const canFollowUp = useCanChange() && customer_tally.told > 0;
  if (notices.length === 0 && !canFollowUp) return null;
  return (
    <Section title="Notices" action={canFollowUp && <DraftButton kind="follow_up" />}>
      {notices.length === 0 ? (
        <Card $padded>
          <Muted>None has been drafted from this incident.</Muted>
        </Card>
      ) : (
        <ItemList>
          {notices.map(({ notification_id, notification_name, stage, created_at, is_other }) => (
            <li key={notification_id}>
              <ItemHead>
                <div>
                  <RowLink to={noticeAddress(stage, notification_id)}>{notification_name}</RowLink>
                  <Muted>Drafted {spellInstant(created_at, time_zone)}</Muted>
                </div>
                <Row>
                  <Muted>{STAGE_WORDS[stage]}</Muted>
                  {is_other && <CountButton notification_id={notification_id} counts={false} />}
                </Row>
              </ItemHead>
            </li>
          ))}
        </ItemList>
      )}
    </Section>
  );
}

import { AlarmClock, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { spellInstant } from '#contract/rules/time-zones';
import { LookBadge } from '#src/shared/email-state';
import { Card, Columns, Muted, Row, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { ContactsCell, NameCell, TermCell } from '../entity-cells';
import { useIncident } from '../use-incident';

export function SourceVendor(): ReactElement | null {
  const { source, aware_at, time_zone } = useIncident();
  if (!source) return null;
  const { due_at } = source;
  return (
    <Section title="Where it began" caption="The vendor must give us the facts, and help us to notify.">
      <Card $padded>
        <Columns style={{ alignItems: 'start' }}>
          <Stack $gap={1}>
            <NameCell entity={source} />
            <ContactsCell entity={source} />
          </Stack>
          <Stack $gap={2}>
            <TermCell entity={source} />
            {due_at && (
              <Row>
                {aware_at > due_at ? (
                  <LookBadge look={['warning', AlarmClock]}>Told us late</LookBadge>
                ) : (
                  <LookBadge look={['good', Check]}>Told us in time</LookBadge>
                )}
                <Muted>Due {spellInstant(due_at, time_zone)}</Muted>
              </Row>
            )}
          </Stack>
        </Columns>
      </Card>
    </Section>
  );
}

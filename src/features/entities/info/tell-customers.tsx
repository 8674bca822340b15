import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCan } from '#src/lib/session';
import { ButtonLink } from '#src/ui/button';
import { Card, Muted } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { useEntity } from '../use-entity';

export function TellCustomers(): ReactElement | null {
  const { entity_id, entity_name, is_sub_processor, active } = useEntity();
  if (!useCan('user') || !is_sub_processor || !active) return null;
  const draft = new URLSearchParams({ category: 'new_subprocessor', vendor: entity_id, name: entity_name });
  const start = (
    <ButtonLink to={`/notifications/new?${draft}`}>
      <Send /> Notify customers
    </ButtonLink>
  );
  return (
    <Section title="Sub-processor" action={start}>
      <Card $padded>
        <Muted>
          If it is new, your customers must be told or asked before it gets their data (Article 28(2) GDPR). The notice
          starts from its details, contacts and ROPA.
        </Muted>
      </Card>
    </Section>
  );
}

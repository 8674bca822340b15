import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { AuditEvent } from '#contract/audit';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';

/** What the log adds to a line of history: where it happened, and from where. */
export function EventSource({ event }: { event: AuditEvent }): ReactElement | null {
  const { entity_id, entity_name, token_name, ip_address } = event;
  if (!(entity_name ?? token_name ?? ip_address)) return null;
  return (
    <Row $gap={3}>
      {entity_name && (
        <Muted as={Link} to={`/entity/${entity_id}/history`}>
          {entity_name}
        </Muted>
      )}
      {ip_address && <Muted>From {ip_address}</Muted>}
      {token_name && (
        <Badge $tone="neutral" style={{ flex: 'initial', whiteSpace: 'normal' }}>
          <KeyRound /> API token: {token_name}
        </Badge>
      )}
    </Row>
  );
}

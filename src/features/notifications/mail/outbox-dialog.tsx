import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { saveExport } from '#src/lib/download';
import { useRead } from '#src/lib/queries';
import { StateBadge } from '#src/shared/email-state';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { Card, Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';

const PlainText = styled(Card)`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

export function OutboxDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useRead('/api/mail/outbox_get', { outbox_id: id });
  return (
    <Dialog title={query.data?.subject ?? 'Undelivered email'} wide onClose={onClose}>
      <Loaded query={query}>
        {({ to, text, file }) => (
          <>
            <Row $spread>
              <Row>
                <StateBadge state="outbox" />
                <Muted>To {to}</Muted>
              </Row>
              <Button onClick={() => saveExport(file)}>
                <Download /> Download .eml
              </Button>
            </Row>
            <PlainText $padded>{text}</PlainText>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

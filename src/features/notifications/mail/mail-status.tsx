import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';

function ConnectionTest({ sender }: { sender: string }): ReactElement {
  const { mutate, isPending, data } = useAction('/api/mail/test_connection');
  return (
    <>
      <Row>
        <Muted>Mail leaves from {sender}.</Muted>
        {useCan('admin') && (
          <Button $small busy={isPending} onClick={() => mutate({})}>
            Test the connection
          </Button>
        )}
      </Row>
      <div aria-live="polite">
        {data && (
          <Notice tone={data.connected ? 'good' : 'bad'}>
            <strong>{data.connected ? 'The mail server answered' : 'The connection failed'}</strong>
            <samp>{data.reply}</samp>
          </Notice>
        )}
      </div>
    </>
  );
}

/** Warns of whatever would keep mail, or its links, from reaching people. */
export function MailStatus({ withTools }: { withTools?: boolean }): ReactElement | null {
  const { data } = useRead('/api/mail/get_status', {});
  const mayWrite = useCan('user');
  if (!data) return null;
  if (!data.has_mail_server) {
    return (
      <Notice tone="warning">
        <p>
          <strong>No mail server is set, so nothing is delivered.</strong> Messages go to the{' '}
          {mayWrite ? <Link to="/notifications/outbox">outbox</Link> : 'outbox'}. Whoever runs Proviso can set SMTP_URL
          and MAIL_FROM.
        </p>
      </Notice>
    );
  }
  if (!data.links_are_local && !withTools) return null;
  return (
    <Stack $gap={2}>
      {data.links_are_local && (
        <Notice tone="warning">
          The buttons in these emails would open on this machine alone. Whoever runs Proviso can set PUBLIC_URL.
        </Notice>
      )}
      {withTools && <ConnectionTest sender={data.sender} />}
    </Stack>
  );
}

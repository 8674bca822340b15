import { CircleSlash, KeyRound, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ApiToken } from '#contract/api-tokens';
import { formatDate } from '#src/lib/format';
import { urlOf } from '#src/lib/installation';
import { useAction, useRead } from '#src/lib/queries';
import { hasPassed } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Table, type Column } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import { NewTokenDialog } from './new-token-dialog';

function RevokeButton({ token: { token_id, name } }: { token: ApiToken }): ReactElement {
  const revoke = useAction('/api/api_tokens/revoke', () => toast('Token revoked'));
  const askFirst = (): void =>
    confirm({
      txt: html`Revoke <strong>${name}</strong>? Whatever uses it stops working at once.`,
      confirmBtnLabel: 'Revoke',
      cb: (confirmed) => confirmed && revoke.mutate({ token_id }),
    });
  return (
    <Row>
      <Button $small aria-label={`Revoke ${name}`} busy={revoke.isPending} onClick={askFirst}>
        Revoke
      </Button>
    </Row>
  );
}

function Expiry({ at }: { at: string | null }): ReactElement {
  if (!at || !hasPassed(at)) return <>{at ? `Expires ${formatDate(at)}` : 'Never expires'}</>;
  return (
    <Badge $tone="warning">
      <CircleSlash /> Expired {formatDate(at)}
    </Badge>
  );
}

const COLUMNS: Column<ApiToken>[] = [
  {
    heading: 'Name',
    cell: (token) => (
      <>
        <strong>{token.name}</strong>
        <Muted>{`${token.user_display_name} · ends in ${token.last_characters}`}</Muted>
      </>
    ),
  },
  {
    heading: 'Last use',
    width: '22%',
    cell: ({ last_used_at: at }) => (at ? `Used ${formatDate(at)}` : 'Never used'),
  },
  { heading: 'Expiry', width: '25%', cell: (token) => <Expiry at={token.expires_at} /> },
  { heading: 'Actions', width: '104px', isActions: true, cell: (token) => <RevokeButton token={token} /> },
];

export function ApiTokensPage(): ReactElement {
  const tokens = useRead('/api/api_tokens/get_all', {});
  const [isCreating, setCreating] = useState(false);
  return (
    <Stack>
      <Row $spread>
        <Muted>A token lets a program act with your rights. It cannot manage users or sign-in.</Muted>
        <Button onClick={() => setCreating(true)}>
          <Plus /> Create a token
        </Button>
      </Row>
      <Loaded query={tokens}>
        {({ api_tokens }) =>
          api_tokens.length > 0 ? (
            <Table label="API tokens" columns={COLUMNS} items={api_tokens} keyOf={(token) => token.token_id} />
          ) : (
            <Card>
              <EmptyState icon={KeyRound} title="No API tokens yet">
                Create one for each script or system that works with Proviso, so that you can revoke each by itself.
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
      <Muted>
        Send it as <code>Authorization: Bearer</code>. The{' '}
        <a href={urlOf('/api/openapi.json')} target="_blank" rel="noreferrer">
          OpenAPI document
        </a>{' '}
        describes every call.
      </Muted>
      {isCreating && <NewTokenDialog onClose={() => setCreating(false)} />}
    </Stack>
  );
}

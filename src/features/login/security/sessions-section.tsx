import type { ReactElement } from 'react';
import { PROVIDER_NAMES, type LoginMethod } from '#contract/rules/sign-in';
import { formatInstant } from '#src/lib/format';
import { useAction, useRead } from '#src/lib/queries';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { ItemList } from '#src/ui/item-list';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { Setting } from './setting';

const METHODS: Record<LoginMethod, string> = {
  password: 'a password',
  token: 'a link from another site',
  ...PROVIDER_NAMES,
};

export function SessionsSection(): ReactElement {
  const list = useRead('/auth/sessions/get_all', {});
  const end = useAction('/auth/sessions/end', () => toast('The session has ended'));
  const endOthers = useAction('/auth/sessions/end_others', () => toast('Your other sessions have ended'));
  const action = (list.data?.sessions.length ?? 0) > 1 && (
    <Button $small busy={endOthers.isPending} onClick={() => endOthers.mutate({})}>
      Log out all others
    </Button>
  );

  return (
    <Section title="Sessions" caption="Where you are logged in." action={action}>
      <Loaded query={list}>
        {({ sessions }) => (
          <ItemList>
            {sessions
              .toSorted((a, b) => Number(b.is_current) - Number(a.is_current))
              .map(({ session_id, is_current, device, ip_address, method, started, last_active }) => (
                <Setting
                  key={session_id}
                  name={
                    <>
                      <strong>{device || 'Unknown device'}</strong>
                      {is_current && <Badge $tone="neutral">This browser</Badge>}
                    </>
                  }
                  detail={`Logged in ${formatInstant(started)} from ${ip_address}, with ${METHODS[method]}.${is_current ? '' : ` Last active ${formatInstant(last_active)}.`}`}
                >
                  {!is_current && (
                    <Button
                      $small
                      aria-label={`Log out the session of ${formatInstant(started)}`}
                      onClick={() => end.mutate({ session_id })}
                    >
                      Log out
                    </Button>
                  )}
                </Setting>
              ))}
          </ItemList>
        )}
      </Loaded>
    </Section>
  );
}

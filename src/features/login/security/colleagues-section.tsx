import type { ReactElement } from 'react';
import { isGranted } from '#contract/rules/permissions';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import type { ColleagueSecurity } from '#contract/security';
import { useRead, useWrite } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { Table, type Column } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import type { Attempt } from './attempt';
import { OnOrOff } from './setting';

const RESETS = {
  sessions: { verb: 'End', what: 'sessions', effect: 'They can log in again.' },
  two_factor: {
    verb: 'Reset',
    what: 'the two-factor sign-in',
    effect: 'They will get in without a code, so make sure that it is they who ask. Their sessions will end.',
  },
  identities: { verb: 'Unlink', what: 'the accounts', effect: 'Their sessions will end. They can then link others.' },
};

export function ColleaguesSection({ attempt }: { attempt: Attempt }): ReactElement {
  const list = useRead('/auth/colleagues/get_all', {});
  const resetColleague = useWrite('/auth/colleagues/reset');
  const session = useSession();

  function resetButton(
    { user_id, user_display_name: name, type }: ColleagueSecurity,
    reset: keyof typeof RESETS,
  ): ReactElement | null {
    if (user_id === session?.user_id || !isGranted(session, type)) return null;
    const { verb, what, effect } = RESETS[reset];
    const label = `${verb} ${what} of ${name}`;
    const change = (): Promise<void> =>
      resetColleague({ user_id_to_reset: user_id, reset }).then(() => toast(`Done. ${name} has been signed out.`));
    const ask = (): void =>
      confirm({
        txt: html`<strong>${label}?</strong> ${effect}`,
        icon: 'warning',
        confirmBtnLabel: verb,
        cb: (yes) => yes && attempt(change),
      });
    return (
      <Button $small aria-label={label} onClick={ask}>
        {reset === 'sessions' ? 'End sessions' : verb}
      </Button>
    );
  }

  const columns: Column<ColleagueSecurity>[] = [
    {
      heading: 'Name',
      width: '30%',
      cell: (user) => (
        <>
          <strong>{user.user_display_name}</strong>
          <Muted style={{ overflowWrap: 'anywhere' }}>{user.email}</Muted>
        </>
      ),
    },
    {
      heading: 'Two-factor',
      width: '28%',
      cell: (user) => (
        <Row>
          <OnOrOff what="Two-factor" isOn={user.has_two_factor} />
          {user.has_two_factor && resetButton(user, 'two_factor')}
        </Row>
      ),
    },
    {
      heading: 'Linked accounts',
      cell: (user) =>
        user.providers.length > 0 && (
          <Row>
            {user.providers.map((provider) => PROVIDER_NAMES[provider]).join(', ')}
            {resetButton(user, 'identities')}
          </Row>
        ),
    },
    { heading: 'Sessions', width: '17%', isActions: true, cell: (user) => <Row>{resetButton(user, 'sessions')}</Row> },
  ];

  return (
    <Section
      title="Colleagues"
      caption="Reset the second factor of somebody who has lost both their phone and their recovery codes."
    >
      <Loaded query={list}>
        {({ colleagues }) => (
          <Table label="Colleagues" columns={columns} items={colleagues} keyOf={({ user_id }) => user_id} />
        )}
      </Loaded>
    </Section>
  );
}

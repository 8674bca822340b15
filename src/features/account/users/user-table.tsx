import { CircleCheck, Clock, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { isGranted } from '#contract/rules/permissions';
import type { ListedUser } from '#contract/users';
import { formatInstant } from '#src/lib/format';
import { hasPassed, useSession } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { Table, type Column } from '#src/ui/table';
import { isOnlyOwner, USER_TYPE_WORDS } from '../user-types';

export type UserTask = 'edit' | 'reset' | 'transfer' | 'remove' | 'leave';

const WAITS = { invitation: 'Invited', reset: 'Password reset', password_change: 'Temporary password' };

function Standing({
  user: { waiting_for, link_expires },
  isSsoOnly,
}: {
  user: ListedUser;
  isSsoOnly: boolean;
}): ReactElement {
  if (!waiting_for || isSsoOnly) {
    return (
      <Badge $tone="good">
        <CircleCheck /> Active
      </Badge>
    );
  }
  if (link_expires && hasPassed(link_expires)) {
    return (
      <Badge $tone="warning">
        <TriangleAlert /> {waiting_for === 'invitation' ? 'Invitation' : 'Link'} expired
      </Badge>
    );
  }
  return (
    <>
      <Badge $tone="neutral">
        <Clock /> {WAITS[waiting_for]}
      </Badge>
      {link_expires && <Muted>Until {formatInstant(link_expires)}</Muted>}
    </>
  );
}

interface Props {
  users: ListedUser[];
  isSsoOnly: boolean;
  onTask: (task: UserTask, user: ListedUser) => void;
}

export function UserTable({ users, isSsoOnly, onTask }: Props): ReactElement {
  const session = useSession();
  const isSelf = (user: ListedUser): boolean => user.user_id === session?.user_id;

  function actionsFor(user: ListedUser): Record<string, (() => void) | false> {
    if (!isGranted(session, user.type)) return {};
    const offer = (task: UserTask, isOffered: boolean): (() => void) | false => isOffered && (() => onTask(task, user));
    const mayInherit = isGranted(session, 'owner') && user.type !== 'owner' && !user.link_expires;
    return {
      Edit: offer('edit', true),
      [user.waiting_for === 'invitation' ? 'Invite again' : 'Reset password']: offer(
        'reset',
        !isSelf(user) && !isSsoOnly,
      ),
      'Transfer ownership': offer('transfer', mayInherit),
      Remove: offer('remove', !isSelf(user)),
      'Leave the account': offer('leave', isSelf(user) && !isOnlyOwner(user, users)),
    };
  }

  const columns: Column<ListedUser>[] = [
    {
      heading: 'User',
      cell: (user) => (
        <>
          <strong>{user.user_display_name}</strong> {isSelf(user) && <Muted as="span">(you)</Muted>}
          <Muted>{user.email}</Muted>
        </>
      ),
    },
    { heading: 'Type', width: '18%', cell: (user) => USER_TYPE_WORDS[user.type].label },
    { heading: 'Status', width: '31%', cell: (user) => <Standing user={user} isSsoOnly={isSsoOnly} /> },
    {
      heading: 'Actions',
      width: '9%',
      isActions: true,
      cell: (user) => (
        <Row>
          <MoreMenu small label={`Manage ${user.user_display_name}`} actions={actionsFor(user)} />
        </Row>
      ),
    },
  ];
  return <Table label="Users" columns={columns} items={users} keyOf={(user) => user.user_id} />;
}

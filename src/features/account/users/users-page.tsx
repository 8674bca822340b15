import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ListedUser } from '#contract/users';
import { useRead } from '#src/lib/queries';
import { useConfirmed } from '#src/shared/use-confirmed';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { AddUserDialog } from './add-user-dialog';
import { EditUserDialog } from './edit-user-dialog';
import { LeaveDialog } from './leave-dialog';
import { RemoveUserDialog } from './remove-user-dialog';
import { ResetPasswordDialog } from './reset-password-dialog';
import { TransferDialog } from './transfer-dialog';
import { UserTable, type UserTask } from './user-table';

const DIALOGS = {
  edit: EditUserDialog,
  reset: ResetPasswordDialog,
  transfer: TransferDialog,
  remove: RemoveUserDialog,
  leave: LeaveDialog,
};

function Users({ users, isSsoOnly }: { users: ListedUser[]; isSsoOnly: boolean }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ task: UserTask; user: ListedUser }>();
  const { confirmed, prompt } = useConfirmed(isSsoOnly);
  const TaskDialog = open && DIALOGS[open.task];
  return (
    <Stack>
      <Row $spread>
        <Muted>Everyone here sees all of the company’s records.</Muted>
        <Button $look="primary" onClick={() => setAdding(true)}>
          <UserRoundPlus /> Add a user
        </Button>
      </Row>
      <UserTable users={users} isSsoOnly={isSsoOnly} onTask={(task, user) => setOpen({ task, user })} />
      {isAdding && <AddUserDialog confirmed={confirmed} isSsoOnly={isSsoOnly} onClose={() => setAdding(false)} />}
      {TaskDialog && (
        <TaskDialog user={open.user} users={users} confirmed={confirmed} onClose={() => setOpen(undefined)} />
      )}
      {prompt}
    </Stack>
  );
}

export function UsersPage(): ReactElement {
  const query = useRead('/api/users/get_all_users', {});
  return (
    <Loaded query={query}>
      {({ list_of_users, sso_only }) => <Users users={list_of_users} isSsoOnly={sso_only} />}
    </Loaded>
  );
}

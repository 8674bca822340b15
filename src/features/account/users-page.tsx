import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { AccountUser } from '#contract/account';
import { useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Table, type Column } from '#src/ui/table';
import { AddUserDialog } from './add-user-dialog';
import { USER_TYPE_WORDS } from './user-types';

const COLUMNS: Column<AccountUser>[] = [
  { heading: 'Name', cell: (user) => <strong>{user.user_display_name}</strong> },
  { heading: 'Email address', cell: (user) => user.email },
  { heading: 'Type', width: '20%', cell: (user) => USER_TYPE_WORDS[user.type].label },
];

export function UsersPage(): ReactElement {
  const users = useRead('/api/users/get_all_users', {});
  const [isAdding, setAdding] = useState(false);
  return (
    <Stack>
      <Row $spread>
        <Muted>Everyone here sees all of the company’s records.</Muted>
        <Button onClick={() => setAdding(true)}>
          <UserRoundPlus /> Add a user
        </Button>
      </Row>
      <Loaded query={users}>
        {({ list_of_users }) => (
          <Table label="Users" columns={COLUMNS} items={list_of_users} keyOf={(user) => user.user_id} />
        )}
      </Loaded>
      {isAdding && <AddUserDialog onClose={() => setAdding(false)} />}
    </Stack>
  );
}

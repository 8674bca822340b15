import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { ROLE_LABELS, ROLES, type Role } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { call } from '#src/lib/api';
import { countOf } from '#src/lib/format';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';
import { toast } from '#src/ui/toast-store';
import { inTurn } from '../use-edit';

export function RoleMenu({ uploads }: { uploads: Upload[] }): ReactElement {
  const upload_que_ids = uploads.map(({ upload_que_id }) => upload_que_id);
  const { mutate } = useMutation({
    mutationFn: (user_role: Role) => inTurn(() => call('/api/upload_que/set_role', { upload_que_ids, user_role })),
    onSuccess: (_reply, role) => toast(`${countOf(uploads.length, 'file')}: ${ROLE_LABELS[role]}`),
    onError: ({ message }) => toast(message, 'warning'),
  });
  return (
    <Menu>
      <MenuButton as={Button}>
        Set role <ChevronDown />
      </MenuButton>
      <MenuList>
        {ROLES.map((role) => (
          <MenuItem key={role} as="button" onClick={() => mutate(role)}>
            {ROLE_LABELS[role]}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
}

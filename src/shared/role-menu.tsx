import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ROLE_LABELS, ROLES, type Role } from '#contract/rules/roles';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';

interface Props {
  busy: boolean;
  onChoose: (role: Role) => void;
  /** Further items. */
  children?: ReactNode;
}

export function RoleMenu({ busy, onChoose, children }: Props): ReactElement {
  return (
    <Menu>
      <MenuButton as={Button} busy={busy}>
        Set role <ChevronDown />
      </MenuButton>
      <MenuList>
        {ROLES.map((role) => (
          <MenuItem key={role} as="button" onClick={() => onChoose(role)}>
            {ROLE_LABELS[role]}
          </MenuItem>
        ))}
        {children}
      </MenuList>
    </Menu>
  );
}

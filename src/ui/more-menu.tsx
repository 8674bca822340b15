import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';

interface Props {
  label: string;
  small?: boolean;
  /** By their words. A false one is left out. */
  actions: Record<string, (() => void) | false>;
}

export function MoreMenu({ label, small, actions }: Props): ReactElement | null {
  const offered = Object.entries(actions).filter((entry): entry is [string, () => void] => entry[1] !== false);
  if (offered.length === 0) return null;
  return (
    <Menu>
      <MenuButton as={Button} $small={small} aria-label={label}>
        <Ellipsis />
      </MenuButton>
      <MenuList>
        {offered.map(([words, run]) => (
          <MenuItem key={words} as="button" onClick={run}>
            {words}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
}

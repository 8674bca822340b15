import { Menu, MenuButton, MenuHeading, MenuItem, MenuSection } from '@headlessui/react';
import { ExternalLink, LogOut, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { installation } from '#src/lib/installation';
import { MenuList } from '#src/ui/menu';
import { color, space, text } from '#src/ui/theme';
import { logOut } from './log-out';

const Avatar = styled(MenuButton)`
  ${text.small}
  flex: none;
  width: ${space(9)};
  height: ${space(9)};
  font-weight: 600;
  color: ${color.surface};
  text-align: center;
  text-transform: uppercase;
  background: ${color.ink};
  border-radius: 50%;
`;

const EXTERNAL_LINKS = [
  { label: 'Terms', url: installation.termsUrl },
  { label: 'Privacy Policy', url: installation.privacyUrl },
].filter(({ url }) => url);

export function ProfileMenu({ name }: { name: string }): ReactElement {
  return (
    <Menu>
      <Avatar aria-label="Profile menu">
        {name
          .match(/(?<!\S)\S/gu)
          ?.slice(0, 2)
          .join('')}
      </Avatar>
      <MenuList>
        <MenuSection>
          <MenuHeading>
            <strong>Hello, {name}</strong>
          </MenuHeading>
          <MenuItem as={Link} to="/account">
            <UserRound /> My account
          </MenuItem>
          {EXTERNAL_LINKS.map(({ label, url }) => (
            <MenuItem key={label} as="a" href={url} target="_blank" rel="noreferrer">
              <ExternalLink /> {label}
            </MenuItem>
          ))}
          <MenuItem as="button" onClick={() => void logOut()}>
            <LogOut /> Logout
          </MenuItem>
        </MenuSection>
      </MenuList>
    </Menu>
  );
}

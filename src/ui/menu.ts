import { MenuItems } from '@headlessui/react';
import { styled } from 'styled-components';
import { color, hairline, layer, radius, shadow, space } from './theme';

/** The look of a Headless UI menu's list, and of the links and buttons in it. */
export const MenuList = styled(MenuItems).attrs({ anchor: { to: 'bottom end', gap: 6, padding: 8 }, modal: false })`
  z-index: ${layer.menu};
  width: ${space(60)};
  padding: ${space(1)};
  background: ${color.surface};
  border: ${hairline};
  border-radius: ${radius.card};
  box-shadow: ${shadow.floating};
  outline: none;
  overflow-wrap: anywhere;
  [role='menuitem'],
  header {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    width: 100%;
    padding: ${space(2, 2.5)};
    text-decoration: none;
    border-radius: ${radius.control};
  }
  [role='menuitem'][data-focus] {
    background: ${color.sunken};
  }
`;

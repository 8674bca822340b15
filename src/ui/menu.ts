import { MenuItems } from '@headlessui/react';
import { css, styled } from 'styled-components';
import { color, hairline, layer, radius, shadow, space } from './theme';

/** A panel that opens over the page. */
export const floating = css`
  z-index: ${layer.menu};
  padding: ${space(1)};
  background: ${color.surface};
  border: ${hairline};
  border-radius: ${radius.card};
  box-shadow: ${shadow.floating};
  outline: none;
  overflow-wrap: anywhere;
`;

/** The look of a Headless UI menu's list, and of the links and buttons in it. */
export const MenuList = styled(MenuItems).attrs({ anchor: { to: 'bottom end', gap: 6, padding: 8 }, modal: false })`
  ${floating}
  width: ${space(60)};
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

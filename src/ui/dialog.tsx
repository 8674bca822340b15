import { Dialog as HeadlessDialog, DialogPanel, DialogTitle } from '@headlessui/react';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { Stack } from './layout';
import { color, layer, media, radius, shadow, space } from './theme';

const Scrim = styled(HeadlessDialog)`
  position: fixed;
  inset: 0;
  z-index: ${layer.dialog};
  display: flex;
  padding: ${space(4)};
  overflow-y: auto;
  background: ${color.scrim};
`;

const WIDTHS = { true: space(180), false: space(120), very: space(270) };

const Panel = styled(DialogPanel)<{ $wide?: Props['wide'] }>`
  position: relative;
  width: 100%;
  max-width: ${({ $wide = false }) => WIDTHS[`${$wide}`]};
  margin: auto;
  padding: ${space(6)};
  background: ${color.surface};
  border-radius: ${radius.card};
  box-shadow: ${shadow.floating};
  h2 {
    padding-right: ${space(8)};
  }
  ${media.phone} {
    padding: ${space(4)};
  }
`;

const Close = styled(Button)`
  position: absolute;
  top: ${space(3.5)};
  right: ${space(3)};
`;

interface Props {
  title: ReactNode;
  wide?: boolean | 'very';
  /**
   * The focus starts on the child marked `data-autofocus`, and otherwise on the first control. Never on the dialog
   * itself, from where a closing menu would take it back.
   */
  marksFocus?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, marksFocus, onClose, children }: Props): ReactElement {
  return (
    <Scrim open onClose={onClose} autoFocus={marksFocus ?? false}>
      <Panel $wide={wide}>
        <Stack>
          <DialogTitle>{title}</DialogTitle>
          {children}
        </Stack>
        <Close $small $look="quiet" aria-label="Close" onClick={onClose}>
          <X />
        </Close>
      </Panel>
    </Scrim>
  );
}

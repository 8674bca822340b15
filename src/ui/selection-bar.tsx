import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from './icon-button';
import { Row } from './layout';
import { floating } from './menu';
import { layer, space } from './theme';

const Bar = styled(Row).attrs({ $gap: 1.5 })`
  ${floating}
  position: sticky;
  bottom: ${space(4)};
  z-index: ${layer.sticky};
  align-self: center;
  justify-content: center;
  padding: ${space(2, 1.5, 2, 3)};
  output {
    font-weight: 550;
  }
`;

interface Props {
  label: string;
  count: number;
  onClear: () => void;
  children: ReactNode;
}

/** What can be done with the ticked rows of a table. */
export function SelectionBar({ label, count, onClear, children }: Props): ReactElement {
  return (
    <Bar as="section" aria-label={label}>
      <output>{count} selected</output>
      {children}
      <IconButton icon={X} label="Select none" onClick={onClear} />
    </Bar>
  );
}

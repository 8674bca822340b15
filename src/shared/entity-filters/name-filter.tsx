import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Input } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { media, space } from '#src/ui/theme';

const Box = styled(Input)`
  width: ${space(80)};
  ${media.phone} {
    width: 100%;
  }
`;

interface Props {
  label?: string;
  txt?: string;
  change: (changes: { txt: string }) => void;
}

export function NameFilter({ label = 'Filter by name', txt = '', change }: Props): ReactElement {
  return (
    <Box
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      ref={followValue(txt)}
      onChange={({ target }) => change({ txt: target.value })}
    />
  );
}

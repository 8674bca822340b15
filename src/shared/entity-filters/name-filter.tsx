import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Input } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { media, space } from '#src/ui/theme';

const Box = styled(Input)`
  width: ${space(80)};
  ${media.phone} {
    width: 100%;
  }
`;

export function NameFilter({ txt = '', change }: { txt?: string; change: ChangeParams }): ReactElement {
  return (
    <Box
      type="search"
      aria-label="Filter by name"
      placeholder="Filter by name"
      maxLength={200}
      ref={followValue(txt)}
      onChange={({ target }) => change({ txt: target.value })}
    />
  );
}

import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import mark from './logo.svg';
import { space, text } from './theme';

const Wordmark = styled.span`
  ${text.heading}
  display: flex;
  align-items: center;
  gap: ${space(2)};
`;

export function Logo(): ReactElement {
  return (
    <Wordmark>
      <img src={mark} alt="" width={28} height={28} />
      Proviso
    </Wordmark>
  );
}

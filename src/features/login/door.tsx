import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Stack } from '#src/ui/layout';
import { Logo } from '#src/ui/logo';
import { PageHeading } from '#src/ui/page';
import { space } from '#src/ui/theme';

const Centre = styled.main`
  display: flex;
  flex-direction: column;
  gap: ${space(6)};
  max-width: ${space(112)};
  margin: 0 auto;
  padding: clamp(${space(6)}, 12vh, ${space(32)}) ${space(4, 12)};
  > span {
    align-self: center;
  }
  button[type='submit'] {
    flex: 1;
  }
`;

/** The frame of the screens that come before sign-in. */
export function Door({
  title,
  caption,
  children,
}: {
  title: string;
  caption: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Centre>
      <Logo />
      <Card $padded>
        <Stack $gap={5}>
          <PageHeading title={title} caption={caption} />
          {children}
        </Stack>
      </Card>
    </Centre>
  );
}

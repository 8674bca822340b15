import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from './layout';
import { radius, space, text, tones, type Tone } from './theme';

const ICONS = { good: CircleCheck, warning: TriangleAlert, bad: CircleAlert, neutral: Info };

const Box = styled.div<{ $tone: Tone }>`
  ${text.detail}
  display: flex;
  gap: ${space(2)};
  padding: ${space(2.5, 3)};
  background: ${({ $tone }) => tones[$tone].wash};
  border-radius: ${radius.control};
  > svg {
    margin-top: ${space(0.5)};
    color: ${({ $tone }) => tones[$tone].text};
  }
  > div {
    align-items: flex-start;
    overflow-wrap: anywhere;
  }
`;

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  const Icon = ICONS[tone];
  return (
    <Box $tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <Stack $gap={2}>{children}</Stack>
    </Box>
  );
}

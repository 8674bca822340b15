import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { ScreenReaderText, Stack } from './layout';
import { color, radius, space } from './theme';

export const Spinner = styled(LoaderCircle)`
  animation: ${keyframes`to { rotate: 1turn; }`} 900ms linear infinite;
`;

export const ProgressBar = styled.progress`
  display: block;
  width: 100%;
  height: ${space(1.5)};
  overflow: hidden;
  appearance: none;
  border: 0;
  border-radius: ${radius.small};
  &::-webkit-progress-bar {
    background: ${color.line};
  }
  &::-webkit-progress-value {
    background: ${color.ink};
    transition: width 200ms;
  }
  &::-moz-progress-bar {
    background: ${color.ink};
  }
`;

const Bone = styled.div`
  height: ${space(11)};
  background: ${color.sunken};
  border-radius: ${radius.control};
  animation: ${keyframes`50% { opacity: 0.5; }`} 1.4s ease-in-out infinite;
`;

export function Skeleton({ rows = 5 }: { rows?: number }): ReactElement {
  return (
    <Stack $gap={2} aria-busy>
      <ScreenReaderText>Loading</ScreenReaderText>
      {Array.from({ length: rows }, (_, index) => (
        <Bone key={index} />
      ))}
    </Stack>
  );
}

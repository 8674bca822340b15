import { useMemo, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, ScreenReaderText, Stack } from '#src/ui/layout';
import { tones } from '#src/ui/theme';
import { compareTexts, type Part } from './compare-texts';

const Passage = styled.p`
  white-space: pre-wrap;
  ins {
    color: ${tones.good.text};
    background: ${tones.good.wash};
  }
  del {
    color: ${tones.bad.text};
    background: ${tones.bad.wash};
    /* So that copying a passage gives this version's words alone. */
    user-select: none;
  }
`;

const Aside = styled(ScreenReaderText)`
  user-select: none;
`;

function draw({ value, added, removed }: Part, key: number): ReactNode {
  if (!added && !removed) return value;
  const Tag = added ? 'ins' : 'del';
  return (
    <span key={key}>
      <Aside>{added ? 'Only in this version: ' : 'Only in the current text: '}</Aside>
      <Tag>{value}</Tag>
    </span>
  );
}

export function Comparison({ current, chosen }: { current: string; chosen: string }): ReactElement {
  const differences = useMemo(() => compareTexts(current, chosen), [current, chosen]);
  if (differences.length === 0) return <Muted>This version has the same words as the current text.</Muted>;
  return (
    <Stack>
      <Muted>Underlined words are only in this version. Struck-out words are only in the current text.</Muted>
      {differences.map(({ heading, parts }, index) => (
        <Stack key={index} $gap={1}>
          <h3>{heading || 'At the start'}</h3>
          <Passage>{parts.map(draw)}</Passage>
        </Stack>
      ))}
    </Stack>
  );
}

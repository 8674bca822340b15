import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Card, Stack } from '#src/ui/layout';
import { color, media, space } from '#src/ui/theme';

const TIPS = [
  ['breach notification', 'Pages with both words, in any form, spelling or case'],
  ['"without undue delay"', 'These words in this order'],
  ['audit -certificate', 'The first word, on pages without the second'],
  ['India OR Philippines', 'Either word'],
  ['Art. 28(3)', 'References, numbers and email addresses, as they are written'],
];

const Tips = styled.dl`
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: ${space(2.5, 8)};
  dt {
    font-weight: 550;
  }
  dd {
    color: ${color.muted};
  }
  ${media.phone} {
    grid-template-columns: 1fr;
    gap: 0;
    dd + dt {
      margin-top: ${space(3)};
    }
  }
`;

export function SearchTips(): ReactElement {
  return (
    <Card $padded>
      <Stack>
        <h2>What you can type</h2>
        <Tips>
          {TIPS.flatMap(([example, meaning]) => [<dt key={example}>{example}</dt>, <dd key={meaning}>{meaning}</dd>])}
        </Tips>
      </Stack>
    </Card>
  );
}

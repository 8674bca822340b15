import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { countOf } from '#contract/rules/count-of';
import type { Difference } from '#contract/runs';
import { Columns, Muted, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { hairline, space } from '#src/ui/theme';

const Item = styled(Stack)`
  padding-top: ${space(3)};
  border-top: ${hairline};
  > div {
    align-items: start;
  }
`;

function Side({ label, answer, evidence }: Difference['before'] & { label: string }): ReactElement {
  return (
    <Stack $gap={1}>
      <p>
        <Muted as="span">{label}: </Muted>
        <strong>{answer}</strong>
      </p>
      {evidence.slice(0, 2).map(({ quote, page }) => (
        <Muted key={quote}>
          <q>{quote}</q> (page {page})
        </Muted>
      ))}
    </Stack>
  );
}

const isReworded = ({ before, after }: Difference): boolean => before.answer === after.answer;

export function DifferenceList({ differences }: { differences: Difference[] }): ReactElement {
  if (differences.length === 0)
    return <Notice tone="good">Both runs give the same answers, from the same wording.</Notice>;
  const reworded = differences.filter(isReworded).length;
  return (
    <>
      <Muted>
        {countOf(differences.length - reworded, 'answer differs', 'answers differ')}
        {reworded > 0 && `, and ${countOf(reworded, 'finding rests', 'findings rest')} on other wording`}. Corrections
        are left out.
      </Muted>
      <Stack as="ul" $gap={3} aria-label="Differences">
        {differences.map((difference) => (
          <Item as="li" key={difference.finding} $gap={1}>
            <h3>
              {difference.name}
              {isReworded(difference) && <Muted as="span"> · wording only</Muted>}
            </h3>
            <Columns>
              <Side label="Before" {...difference.before} />
              <Side label="After" {...difference.after} />
            </Columns>
          </Item>
        ))}
      </Stack>
    </>
  );
}

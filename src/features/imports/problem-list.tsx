import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ImportPreview } from '#contract/imports';
import { describeProblem } from '#contract/rules/import-choices';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { space, type Tone } from '#src/ui/theme';

const AT_FIRST = 5;

const List = styled.ul`
  display: grid;
  gap: ${space(1)};
  margin: 0;
  padding: 0;
  list-style: none;
`;

interface Props {
  title: string;
  tone: Tone;
  problems: ImportPreview['warnings'];
}

export function ProblemList({ title, tone, problems }: Props): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (problems.length === 0) return null;
  return (
    <Notice tone={tone}>
      <strong>{title}</strong>
      <List>
        {(showsAll ? problems : problems.slice(0, AT_FIRST)).map((problem, index) => (
          <li key={index}>{describeProblem(problem)}</li>
        ))}
      </List>
      {problems.length > AT_FIRST && (
        <Button $small aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${problems.length.toLocaleString('en')}`}
        </Button>
      )}
    </Notice>
  );
}

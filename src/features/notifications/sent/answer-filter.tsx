import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import type { AnswerOutcome } from '#contract/notifications-sent';
import { ANSWER_WORDS } from '#src/shared/email-state';
import { Muted } from '#src/ui/layout';
import { color, hairline, media, radius, space, text } from '#src/ui/theme';

const Counts = styled.fieldset`
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: ${space(3)};
  button {
    padding: ${space(3, 4)};
    background: ${color.surface};
    border: ${hairline};
    border-radius: ${radius.card};
  }
  button:hover {
    border-color: ${color.control};
  }
  button[aria-pressed='true'] {
    background: ${color.accentWash};
    border-color: ${color.accentDeep};
  }
  strong {
    ${text.title}
    display: block;
    font-variant-numeric: tabular-nums;
  }
  ${media.phone} {
    grid-template-columns: 1fr 1fr;
  }
`;

export function AnswerFilter({
  counts,
  chosen,
}: {
  counts: Record<AnswerOutcome, number>;
  chosen?: AnswerOutcome;
}): ReactElement {
  const [, setParams] = useSearchParams();
  return (
    <Counts aria-label="Entities by answer">
      {(Object.entries(ANSWER_WORDS) as [AnswerOutcome, string][]).map(([answer, word]) => (
        <button
          key={answer}
          type="button"
          aria-pressed={answer === chosen}
          onClick={() => setParams(answer === chosen ? {} : { answer }, { state: { keepsScroll: true } })}
        >
          <strong>{counts[answer].toLocaleString('en')}</strong> <Muted as="span">{word}</Muted>
        </button>
      ))}
    </Counts>
  );
}

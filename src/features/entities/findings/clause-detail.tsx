import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Remark } from '#contract/findings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { TAG_LABELS } from '#contract/rules/finding-words';
import { Muted, Row, ScreenReaderText, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { space, tones } from '#src/ui/theme';
import { Attribution, CorrectButton, Quotes } from './finding-parts';
import { useFindings } from './findings-context';
import { ClauseDisagreement } from './model-view';

const Element = styled.li<{ $isFound: boolean }>`
  display: flex;
  gap: ${space(2)};
  > svg {
    margin-top: ${space(0.5)};
    color: ${({ $isFound }) => tones[$isFound ? 'good' : 'bad'].text};
  }
  > div {
    flex: 1;
  }
`;

function Remarks({ title, remarks }: { title: string; remarks: Remark[] }): ReactElement | null {
  if (remarks.length === 0) return null;
  return (
    <Stack $gap={1}>
      <h4>{title}</h4>
      {remarks.map(({ text, evidence }, index) => (
        <Stack key={index} $gap={1}>
          {text && <Muted>{text}</Muted>}
          <Quotes evidence={evidence} />
        </Stack>
      ))}
    </Stack>
  );
}

export function ClauseDetail({ id }: { id: ClauseId }): ReactElement {
  const { findings, corrections } = useFindings();
  const { status, elements, evidence, downgrades, notes, tags, reason, confidence } = findings.clauses[id];
  const { description, source, elements: definitions } = CLAUSES[id];
  const correction = corrections.find((record) => record.finding === id);
  const nearMisses = evidence.filter(({ element, quote }) => element === null && quote !== correction?.evidence?.quote);
  // One sentence often supplies several elements, and is given in full only under the first.
  const isRepeat = (item: (typeof evidence)[number]): boolean =>
    evidence.some(({ quote, element }) => quote === item.quote && element !== null && element < (item.element ?? ''));

  return (
    <Stack $gap={3}>
      <Muted>
        {source}. {description}
      </Muted>
      <Attribution id={id} />
      <ClauseDisagreement id={id} />
      <Remarks
        title="Chosen as evidence"
        remarks={correction?.evidence ? [{ text: '', evidence: [correction.evidence] }] : []}
      />
      {reason && <Notice tone="neutral">{reason}</Notice>}
      {status !== 'not_assessed' && (
        <Stack as="ul" $gap={3}>
          {Object.entries(definitions).map(([letter, { label, lookedFor }]) => {
            const isFound = elements[letter] ?? false;
            return (
              <Element key={letter} $isFound={isFound}>
                {isFound ? <Check /> : <X />}
                <Stack $gap={1}>
                  <h4>
                    {label}
                    {isFound && <ScreenReaderText>: found</ScreenReaderText>}
                  </h4>
                  {evidence
                    .filter(({ element }) => element === letter)
                    .map((item, index) => (
                      <Quotes key={index} evidence={[item]} lines={isRepeat(item) ? 1 : undefined} />
                    ))}
                  {!isFound && <Muted>Not found. Looked for {lookedFor}.</Muted>}
                </Stack>
              </Element>
            );
          })}
        </Stack>
      )}
      <Remarks title="Comes close" remarks={nearMisses.length > 0 ? [{ text: '', evidence: nearMisses }] : []} />
      <Remarks title="Why it is only partial" remarks={downgrades} />
      <Remarks title="To negotiate" remarks={notes} />
      {tags.length > 0 && <Notice tone="neutral">{tags.map((tag) => `${TAG_LABELS[tag]}.`).join(' ')}</Notice>}
      <Row $spread>
        <CorrectButton id={id}>Confirm or correct</CorrectButton>
        {status !== 'not_assessed' && !correction && (
          <Muted>
            {findings.model?.outcome === 'used'
              ? 'The language model’s finding'
              : `Confidence ${Math.round(confidence * 100)}%`}
          </Muted>
        )}
      </Row>
    </Stack>
  );
}

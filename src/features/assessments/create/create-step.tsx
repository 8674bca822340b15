import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { LIST } from '#contract/rules/assessment-addresses';
import { ScreenReaderText } from '#src/ui/layout';
import { NarrowPage, PageHeading } from '#src/ui/page';
import { color, space, text } from '#src/ui/theme';

const STEPS = ['Details', 'Resources', 'Finish'];

const Steps = styled.ol`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: ${space(2)};
  li {
    ${text.detail}
    display: flex;
    align-items: center;
    gap: ${space(1)};
    padding-top: ${space(2)};
    color: ${color.muted};
    border-top: ${space(1)} solid ${color.ink};
  }
  li[aria-current='step'] {
    font-weight: 600;
    color: ${color.ink};
    border-color: ${color.accentDeep};
    ~ li {
      border-color: ${color.line};
    }
  }
`;

interface Props {
  step: 1 | 2 | 3;
  title: string;
  caption?: string;
  children: ReactNode;
}

export function CreateStep({ step, title, caption, children }: Props): ReactElement {
  return (
    <NarrowPage>
      <PageHeading title={title} section={`Step ${step} of ${STEPS.length}`} caption={caption} back={LIST} />
      <Steps aria-label="Progress">
        {STEPS.map((label, index) => (
          <li key={label} aria-current={index + 1 === step && 'step'}>
            {index + 1 < step ? <Check /> : `${index + 1}.`} {label}
            {index + 1 < step && <ScreenReaderText>, done</ScreenReaderText>}
          </li>
        ))}
      </Steps>
      {children}
    </NarrowPage>
  );
}

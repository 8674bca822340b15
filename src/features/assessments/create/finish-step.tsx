import { FileText, Lightbulb, Save, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { builderAddress, LIST } from '#contract/rules/assessment-addresses';
import { ButtonLink } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { LoadedPage } from '#src/ui/page';
import { space } from '#src/ui/theme';
import { useAssessmentQuery } from '../use-assessment';
import { CreateStep } from './create-step';

const WHAT_TO_EXPECT: [LucideIcon, string, string][] = [
  [
    Lightbulb,
    'You need not be a lawyer',
    'Each question comes with guidance. Skip what you do not know, and come back to it.',
  ],
  [Save, 'Answers save as you go', 'Stop whenever you like. Colleagues can answer other questions at the same time.'],
  [
    FileText,
    'Proviso writes the document',
    'Once the first section is answered, you can create it, edit it and export it.',
  ],
];

const Point = styled.li`
  display: flex;
  gap: ${space(3)};
  > svg {
    margin-top: ${space(0.5)};
  }
`;

export function FinishStep(): ReactElement {
  return (
    <LoadedPage query={useAssessmentQuery()} back={LIST}>
      {({ dpia_id, name }) => (
        <CreateStep step={3} title="Your assessment is ready to start" caption={name}>
          <Card $padded>
            <Stack as="ul">
              {WHAT_TO_EXPECT.map(([Icon, title, detail]) => (
                <Point key={title}>
                  <Icon />
                  <div>
                    <strong>{title}</strong>
                    <Muted>{detail}</Muted>
                  </div>
                </Point>
              ))}
            </Stack>
          </Card>
          <Row>
            <ButtonLink to={builderAddress(dpia_id, 'questionnaire')} $look="primary">
              Start the questionnaire
            </ButtonLink>
            <ButtonLink to={`/assessment/create/attachments/${dpia_id}`}>Back</ButtonLink>
          </Row>
        </CreateStep>
      )}
    </LoadedPage>
  );
}

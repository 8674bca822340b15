import type { ReactElement } from 'react';
import { LIST } from '#contract/rules/assessment-addresses';
import { ButtonLink } from '#src/ui/button';
import { Row } from '#src/ui/layout';
import { LoadedPage } from '#src/ui/page';
import { Resources } from '../resources/resources';
import { useAssessmentQuery } from '../use-assessment';
import { CreateStep } from './create-step';

export function ResourcesStep(): ReactElement {
  return (
    <LoadedPage query={useAssessmentQuery()} back={LIST}>
      {(assessment) => (
        <CreateStep
          step={2}
          title="Add what you already have"
          caption="Proviso suggests answers from these documents. You can also add them later."
        >
          <Resources assessment={assessment} />
          <Row>
            <ButtonLink to={`/assessment/create/finish/${assessment.dpia_id}`} $look="primary">
              Continue
            </ButtonLink>
          </Row>
        </CreateStep>
      )}
    </LoadedPage>
  );
}

import type { ReactElement } from 'react';
import { Card, Stack } from '#src/ui/layout';
import { MainAndSide, Section } from '#src/ui/section';
import { EntityPage } from '../entity-page';
import { DetailsForm } from './details-form';
import { DpaVersions } from './dpa-versions';
import { EntityActions } from './entity-actions';
import { EntityAssessments } from './entity-assessments';
import { TellCustomers } from './tell-customers';

export function InfoPage(): ReactElement {
  return (
    <EntityPage actions={<EntityActions />}>
      <MainAndSide>
        <Section title="Details">
          <Card $padded>
            <DetailsForm />
          </Card>
        </Section>
        <Stack $gap={8}>
          <DpaVersions />
          <TellCustomers />
          <EntityAssessments />
        </Stack>
      </MainAndSide>
    </EntityPage>
  );
}

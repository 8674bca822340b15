import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { builderAddress, createAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { AssessmentStatus } from '#src/shared/assessment-status';
import { ButtonLink } from '#src/ui/button';
import { ItemList } from '#src/ui/item-list';
import { Card, Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { RowLink } from '#src/ui/table';
import { useEntity } from '../use-entity';

export function EntityAssessments(): ReactElement {
  const { entity_id, user_role } = useEntity();
  const query = useRead('/api/dpia/get_list_of_dpias', { about: entity_id });
  const type = user_role === 'Processor' ? 'dpia_processor_only' : undefined;
  const start = useCan('user') && (
    <ButtonLink to={createAddress({ type, entity: entity_id })}>
      <Plus /> New assessment
    </ButtonLink>
  );
  return (
    <Section title="Assessments" action={start}>
      <Loaded query={query}>
        {({ list_of_dpias }) =>
          list_of_dpias.length === 0 ? (
            <Card $padded>
              <Muted>
                No assessment is about this entity. One started here takes answers from its DPA and its ROPA.
              </Muted>
            </Card>
          ) : (
            <ItemList>
              {list_of_dpias.map((assessment) => (
                <li key={assessment.dpia_id}>
                  <div>
                    <RowLink to={builderAddress(assessment.dpia_id)}>{assessment.name}</RowLink>
                    <Muted>{ASSESSMENT_TYPES[assessment.type].name}</Muted>
                  </div>
                  <Row $gap={1}>
                    <AssessmentStatus assessment={assessment} />
                  </Row>
                </li>
              ))}
            </ItemList>
          )
        }
      </Loaded>
    </Section>
  );
}

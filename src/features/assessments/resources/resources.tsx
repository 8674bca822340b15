import { useState, type ReactElement } from 'react';
import type { AssessmentInfo } from '#contract/assessments';
import type { TemplateResource } from '#contract/questionnaire';
import { OTHER_RESOURCE } from '#contract/rules/resources';
import { useRead } from '#src/lib/queries';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { ResourceRow } from './resource-row';
import { ResourceSlot } from './resource-slot';

const OTHER: TemplateResource = {
  ai_resource_type: OTHER_RESOURCE,
  display_name: 'Other',
  description: 'Anything else that describes the activity or supports your answers.',
  need: 'optional',
};

const NEEDS = [
  ['required', 'Required'],
  ['suggested', 'Suggested'],
  ['optional', 'Optional'],
] as const;

/** What the template asks for, each with the files that were added for it. */
export function Resources({ assessment }: { assessment: AssessmentInfo }): ReactElement {
  const { dpia_id, qaTemplate, aiResources } = assessment;
  const template = useRead('/api/dpia/get_template', { dpia_qa_template: qaTemplate });
  const [known] = useState(() => new Set(aiResources.map(({ ai_resource_id }) => ai_resource_id)));

  return (
    <Loaded query={template}>
      {({ ai_resources }) => {
        const kinds = [...ai_resources.filter(({ ai_resource_type }) => ai_resource_type !== OTHER_RESOURCE), OTHER];
        const slot = (kind: TemplateResource): ReactElement => (
          <ResourceSlot key={kind.ai_resource_type} assessment={assessment} kind={kind}>
            {aiResources
              .filter(({ ai_resource_type }) => ai_resource_type === kind.ai_resource_type)
              .map((resource) => (
                <ResourceRow
                  key={resource.ai_resource_id}
                  assessmentId={dpia_id}
                  resource={resource}
                  kinds={kinds}
                  known={known}
                />
              ))}
          </ResourceSlot>
        );
        return NEEDS.filter(([need]) => kinds.some((kind) => kind.need === need)).map(([need, title]) => (
          <Stack as="section" key={need} $gap={2}>
            <h2>{title}</h2>
            <Card as="ul">{kinds.filter((kind) => kind.need === need).map(slot)}</Card>
          </Stack>
        ));
      }}
    </Loaded>
  );
}

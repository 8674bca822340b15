import { Check, CircleDashed, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { AssessmentInfo } from '#contract/assessments';
import type { TemplateResource } from '#contract/questionnaire';
import { CONTRACT_TYPES, dpaDescribes } from '#contract/rules/resources';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space, text } from '#src/ui/theme';
import { AddResourceDialog } from './add-resource-dialog';
import { CompanyFileOffer } from './company-file-offer';

const Slot = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: ${space(3, 4)};
  padding: ${space(4)};
  overflow-wrap: anywhere;
  & + & {
    border-top: ${hairline};
  }
  h3 {
    ${text.body}
    font-weight: 600;
  }
  > ul {
    grid-column: 1 / -1;
  }
`;

/** The name of the entity's DPA, where that fills the slot. Null where it does not, and undefined until that is known. */
function useEntityDpa(
  { entityId, type, aiResources }: AssessmentInfo,
  kind: TemplateResource,
): string | null | undefined {
  const isReplaced = aiResources.some(
    (added) => added.force_always_use && added.ai_resource_type === kind.ai_resource_type,
  );
  const enabled = entityId !== null && CONTRACT_TYPES.includes(kind.ai_resource_type) && !isReplaced;
  const { data: entity } = useRead('/api/entity/get_entity_info', { entity_id: entityId ?? '' }, { enabled });
  if (!enabled) return null;
  if (!entity) return undefined;
  const dpa = entity.dpas.find(({ dpa_id }) => dpa_id === entity.active_dpa);
  return dpa && dpaDescribes(type, entity.user_role) ? dpa.dpa_file_name : null;
}

interface Props {
  assessment: AssessmentInfo;
  kind: TemplateResource;
  /** A row for each file. */
  children: ReactElement[];
}

export function ResourceSlot({ assessment, kind, children }: Props): ReactElement {
  const mayChange = useCan('user');
  const standIn = useEntityDpa(assessment, kind);
  const [isAdding, setAdding] = useState(false);
  return (
    <Slot>
      <div>
        <Row>
          <h3>{kind.display_name}</h3>
          {kind.need === 'required' && children.length === 0 && standIn === null && (
            <Badge $tone="warning">
              <CircleDashed /> Not added yet
            </Badge>
          )}
        </Row>
        <Muted>{kind.description}</Muted>
        {standIn && (
          <Muted>
            <Check style={{ verticalAlign: -3 }} /> Suggestions use {assessment.entityName}’s active DPA,{' '}
            <Link to={`/entity/${assessment.entityId}/dpa`}>{standIn}</Link>.
          </Muted>
        )}
        {mayChange && children.length === 0 && (
          <CompanyFileOffer dpia_id={assessment.dpia_id} ai_resource_type={kind.ai_resource_type} />
        )}
      </div>
      {mayChange && (
        <Button $small aria-label={`Add: ${kind.display_name}`} onClick={() => setAdding(true)}>
          <Plus /> Add
        </Button>
      )}
      {children.length > 0 && (
        <Stack as="ul" $gap={2}>
          {children}
        </Stack>
      )}
      {isAdding && <AddResourceDialog assessment={assessment} kind={kind} onClose={() => setAdding(false)} />}
    </Slot>
  );
}

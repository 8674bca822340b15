import { CircleDashed, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { AssessmentInfo } from '#contract/assessments';
import type { TemplateResource } from '#contract/questionnaire';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space, text } from '#src/ui/theme';
import { AddResourceDialog } from './add-resource-dialog';

const Slot = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: ${space(3, 4)};
  padding: ${space(4)};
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

interface Props {
  assessment: AssessmentInfo;
  kind: TemplateResource;
  /** A row for each file. */
  children: ReactElement[];
}

export function ResourceSlot({ assessment, kind, children }: Props): ReactElement {
  const mayChange = useCan('user');
  const [isAdding, setAdding] = useState(false);
  return (
    <Slot>
      <div>
        <Row>
          <h3>{kind.display_name}</h3>
          {kind.need === 'required' && children.length === 0 && (
            <Badge $tone="warning">
              <CircleDashed /> Not added yet
            </Badge>
          )}
        </Row>
        <Muted>{kind.description}</Muted>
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

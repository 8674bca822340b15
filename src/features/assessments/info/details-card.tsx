import { Pencil, Trash2 } from 'lucide-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { LIST } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { formatDate, formatInstant } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';
import { ReviewDate } from '../review-date';
import { useAssessment } from '../use-assessment';
import { EditInfoDialog } from './edit-info-dialog';

const Facts = styled.dl`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: ${space(2, 6)};
`;

function Actions(): ReactElement {
  const assessment = useAssessment();
  const [isEditing, setEditing] = useState(false);
  const navigate = useNavigate();
  const remove = useAction('/api/dpia/edit_info', () => {
    toast('Assessment deleted');
    void navigate(LIST.to);
  });
  const askToDelete = (): void =>
    confirm({
      txt: html`Delete <strong>${assessment.name}</strong>, with its answers and its document? This cannot be undone.`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ dpia_id: assessment.dpia_id, update_function: 'delete_dpia' }),
    });
  return (
    <Row>
      <Button onClick={() => setEditing(true)}>
        <Pencil /> Edit details
      </Button>
      <Button $look="quiet" busy={remove.isPending} onClick={askToDelete}>
        <Trash2 /> Delete
      </Button>
      {isEditing && <EditInfoDialog assessment={assessment} onClose={() => setEditing(false)} />}
    </Row>
  );
}

export function DetailsCard(): ReactElement {
  const { type, entityId, entityName, started, createdBy, lastUpdated, reviewdDate } = useAssessment();
  const facts: Record<string, ReactNode> = {
    Type: ASSESSMENT_TYPES[type].name,
    Entity: entityId ? <Link to={`/entity/${entityId}`}>{entityName}</Link> : 'None',
    Started: `${formatDate(started)}, by ${createdBy}`,
    'Last changed': formatInstant(lastUpdated),
    'Next review': reviewdDate ? <ReviewDate day={reviewdDate} /> : 'Not set',
  };
  return (
    <Card $padded>
      <Stack>
        <h2>Details</h2>
        <Facts>
          {Object.entries(facts).map(([name, value]) => (
            <Fragment key={name}>
              <Muted as="dt">{name}</Muted>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </Facts>
        {useCan('user') && <Actions />}
      </Stack>
    </Card>
  );
}

import { useSelector } from '@xstate/react';
import { FilePen, FileText, FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { FIRST_SECTION_FIRST } from '#contract/rules/sign-off';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Spinner } from '#src/ui/progress';
import { useDocument } from './document-context';

function Offer(): ReactElement {
  const { actor } = useDocument();
  const state = useSelector(actor, (snapshot) => snapshot);
  const canEdit = useCan('user');
  if (state.matches('creating')) {
    return (
      <EmptyState icon={FilePen} title="Writing the document" action={<Spinner />}>
        You can leave this page. The document will be here when you come back.
      </EmptyState>
    );
  }

  const failure = state.context.document?.failure;
  const action = canEdit && (
    <Button $look="primary" busy={state.matches('requesting')} onClick={() => actor.send({ type: 'create' })}>
      {failure ? 'Try again' : 'Create the document'}
    </Button>
  );
  return failure ? (
    <EmptyState icon={FileX} title="The document could not be written" action={action}>
      {failure} Your answers are safe.
    </EmptyState>
  ) : (
    <EmptyState icon={FileText} title="No document yet" action={action}>
      Proviso writes a report from the answers. It can then be edited, discussed, approved and exported.
    </EmptyState>
  );
}

export function NoDocument(): ReactElement {
  const { dpia_id, actor } = useDocument();
  const fault = useSelector(actor, ({ context }) => context.fault);
  return (
    <Stack>
      {fault && (
        <Notice tone="bad">
          <p>{fault}</p>
          {fault === FIRST_SECTION_FIRST && (
            <Link to={builderAddress(dpia_id, 'questionnaire')}>Go to the questionnaire</Link>
          )}
        </Notice>
      )}
      <Card aria-live="polite">
        <Offer />
      </Card>
    </Stack>
  );
}

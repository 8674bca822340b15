import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useCan, useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { useDocument } from './document-context';

/** What has happened to the text while the user was at work on it. */
export function SavingNotices({ onSeeKept }: { onSeeKept: () => void }): ReactElement {
  const { actor } = useDocument();
  const { news, fault, unsaved, document } = useSelector(actor, ({ context }) => context);
  const isOwn = document?.last_updated_by === useSession()?.user_display_name;
  const loaded = `A newer version, saved by ${document?.last_updated_by}, has been loaded.`;
  const dismiss = (
    <Button $small $look="quiet" onClick={() => actor.send({ type: 'dismiss' })}>
      Dismiss
    </Button>
  );
  return (
    <>
      {fault && unsaved === null && <Notice tone="bad">{fault}</Notice>}
      {fault && unsaved !== null && (
        <Notice tone="bad">
          <p>Your changes are not saved yet. {fault} They are kept on this device, and Proviso keeps trying.</p>
          <Button $small onClick={() => actor.send({ type: 'save' })}>
            Try now
          </Button>
        </Notice>
      )}
      {news === 'kept' && (
        <Notice tone="warning">
          <p role="alert">{loaded} Your own changes are not in it: they are kept as a backup.</p>
          <Row>
            <Button $small onClick={onSeeKept}>
              See your changes
            </Button>
            {dismiss}
          </Row>
        </Notice>
      )}
      {news === 'newer' && !isOwn && (
        <Notice tone="neutral">
          <Row>
            <output>{loaded}</output>
            {dismiss}
          </Row>
        </Notice>
      )}
    </>
  );
}

export function GenerationNotice(): ReactElement | null {
  const { actor } = useDocument();
  const isCreating = useSelector(actor, (state) => state.matches('creating'));
  const document = useSelector(actor, ({ context }) => context.document);
  const canEdit = useCan('user');
  if (isCreating) {
    return (
      <Notice tone="neutral">
        <output>Writing the document again. The text below will be kept under Versions.</output>
      </Notice>
    );
  }
  if (document?.failure) return <Notice tone="bad">{document.failure} The text below is unchanged.</Notice>;
  if (!document?.is_out_of_date) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>Out of date.</strong> Answers have changed since this text was generated.
        {canEdit && ' Regenerate it to take them in; the present text is kept under Versions.'}
      </p>
    </Notice>
  );
}

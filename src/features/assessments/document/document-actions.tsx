import { useSelector } from '@xstate/react';
import { BadgeCheck, FilePen, History, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SignOff } from '#contract/sign-off';
import { saveExport } from '#src/lib/download';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { ExportMenu } from '#src/shared/export-menu';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { useAfterSaving, useDocument } from './document-context';

function Standing({ signOff: { approval, is_approved } }: { signOff: SignOff }): ReactElement {
  const by = approval && `${approval.recorded_by} on ${formatDate(approval.recorded_at)}`;
  // The sign-off may be older than the words on screen, as it is while a save fails.
  const shown = useSelector(useDocument().actor, ({ context }) => (context.unsaved === null ? context.version : null));
  return is_approved && approval?.doc_version_id === shown ? (
    <>
      <Badge $tone="good">
        <BadgeCheck /> Approved
      </Badge>
      <Muted>By {by}</Muted>
    </>
  ) : (
    <>
      <Badge $tone="warning">
        <FilePen /> DRAFT
      </Badge>
      <Muted>{by ? `An earlier version was approved by ${by}` : 'Not approved yet'}</Muted>
    </>
  );
}

interface Props {
  signOff: SignOff | undefined;
  /** Given while an approved text is closed to editing. */
  onRevise?: () => void;
  onVersions: () => void;
}

export function DocumentActions({ signOff, onRevise, onVersions }: Props): ReactElement {
  const { dpia_id, actor } = useDocument();
  const isGenerating = useSelector(actor, (state) => !state.matches('created'));
  const afterSaving = useAfterSaving();
  const exporting = useAction('/api/dpia/doc_export', saveExport);
  const canEdit = useCan('user');
  return (
    <Row $spread>
      <Row>{signOff && <Standing signOff={signOff} />}</Row>
      <Row>
        {canEdit && onRevise && (
          <Button onClick={onRevise}>
            <FilePen /> Start a new draft
          </Button>
        )}
        {canEdit && !onRevise && (
          <Button busy={isGenerating} onClick={() => afterSaving(() => actor.send({ type: 'create' }))}>
            {!isGenerating && <RefreshCw />} Regenerate
          </Button>
        )}
        <Button onClick={onVersions}>
          <History /> Versions
        </Button>
        <ExportMenu
          label="Export"
          busy={exporting.isPending}
          onExport={(format) => afterSaving(() => exporting.mutate({ dpia_id, format }))}
        />
      </Row>
    </Row>
  );
}

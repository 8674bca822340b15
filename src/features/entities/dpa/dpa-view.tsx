import { useState, type ReactElement } from 'react';
import type { FindingId } from '#contract/corrections';
import type { DpaAnalysis } from '#contract/dpas';
import type { Dpa } from '#contract/entities';
import type { Findings } from '#contract/findings';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { useCan } from '#src/lib/session';
import { NarrowOnlyButton, NoDocument, SplitView } from '#src/shared/split-view';
import { DocumentViewer } from '#src/shared/viewer/document-viewer';
import type { Selection } from '#src/shared/viewer/selection';
import { useDocumentFocus } from '#src/shared/viewer/use-document-focus';
import { useMatches } from '#src/shared/viewer/use-matches';
import { CorrectionDialog } from '../corrections/correction-dialog';
import { EntityHeader } from '../entity-page';
import { FindingsContext } from '../findings/findings-context';
import { FindingsPanel } from '../findings/findings-panel';
import { useEntity } from '../use-entity';
import { DpaActions } from './dpa-actions';
import { ExportReviewMenu } from './export-review-menu';

function hasFindings(analysis: DpaAnalysis): analysis is DpaAnalysis & Findings {
  return analysis.analysed_at !== null;
}

export function DpaView({ dpa, analysis }: { dpa: Dpa; analysis: DpaAnalysis }): ReactElement {
  const { active_dpa } = useEntity();
  const { entity_id, dpa_id, text_id, corrections } = analysis;
  const { focus, shown, front, show, follow, showPanel } = useDocumentFocus(text_id);
  const searched = useMatches(dpa_id, focus);
  const [correcting, setCorrecting] = useState<{ finding: FindingId; selection?: Selection }>();
  const canEdit = useCan('user');
  const correct = canEdit ? (finding: FindingId) => setCorrecting({ finding }) : undefined;
  // A passage is most often chosen for something that the analysis did not find.
  const firstGap = CLAUSE_IDS.find((id) => analysis.clauses?.[id].status !== 'met') ?? CLAUSE_IDS[0];

  return (
    <FindingsContext
      value={hasFindings(analysis) ? { findings: analysis, corrections, shown, show, follow, correct } : null}
    >
      <SplitView $front={text_id ? front : 'panel'}>
        <EntityHeader
          actions={
            <>
              {text_id && <NarrowOnlyButton onClick={() => show()}>Document</NarrowOnlyButton>}
              {hasFindings(analysis) && <ExportReviewMenu ids={{ entity_id, dpa_id }} />}
              <DpaActions entityId={entity_id} dpa={dpa} />
            </>
          }
        />
        <FindingsPanel analysis={analysis} dpa={dpa} isActive={dpa_id === active_dpa} />
        {text_id ? (
          <DocumentViewer
            key={text_id}
            dpaId={dpa_id}
            textId={text_id}
            fileName={dpa.dpa_file_name}
            {...searched}
            isInFront={front === 'document'}
            onBack={showPanel}
            onUseSelection={canEdit ? (selection) => setCorrecting({ finding: firstGap, selection }) : undefined}
          />
        ) : (
          <NoDocument />
        )}
      </SplitView>
      {correcting && (
        <CorrectionDialog ids={{ entity_id, dpa_id }} {...correcting} onClose={() => setCorrecting(undefined)} />
      )}
    </FindingsContext>
  );
}

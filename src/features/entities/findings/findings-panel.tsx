import type { ReactElement } from 'react';
import type { DpaAnalysis } from '#contract/dpas';
import type { Dpa } from '#contract/entities';
import { describeDropped, describeEngine } from '#contract/rules/model-words';
import { formatInstant } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Analysing, UnreadPagesNotice } from '#src/shared/analysis-state';
import { describePages } from '#src/shared/page-range-fields';
import { SuggestedRangeNotice } from '#src/shared/pages-dialog';
import { PanelBody } from '#src/shared/split-view';
import { Button } from '#src/ui/button';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Skeleton } from '#src/ui/progress';
import { MakeActiveButton } from '../runs/make-active-button';
import { NewVersionNotice } from '../runs/new-version-notice';
import { useEntity } from '../use-entity';
import { FindingsTabs } from './findings-tabs';
import { ModelNotice } from './model-notice';
import { ReviewMark } from './review-mark';

export function FindingsPanel({
  analysis,
  dpa,
  isActive,
}: {
  analysis: DpaAnalysis;
  dpa: Dpa;
  isActive: boolean;
}): ReactElement {
  const { entity_id, dpa_id, status, failure, progress, analysed_at, model } = analysis;
  const [retry, reRun] = [useAction('/api/update_dpa'), useAction('/api/entity/update_re_run')];
  const canEdit = useCan('user');
  const tryAgain = canEdit && (
    <Button $small busy={retry.isPending} onClick={() => retry.mutate({ entity_id, dpa_id })}>
      Try again
    </Button>
  );
  const isNewVersion = useEntity().dpas.some(({ date_added, failed }) => !failed && date_added < dpa.date_added);
  const offersRange = status === 'done' && dpa.use_all_pages && !dpa.specified_dpa_text && analysis.suggested_range;

  return (
    <section aria-label="Findings">
      <PanelBody>
        {status === 'processing' && <Analysing progress={progress} />}
        {status === 'processing' && !analysed_at && <Skeleton rows={8} />}
        {failure && (
          <Notice tone="bad">
            <p>
              {failure.message} {analysed_at && 'The findings below are from the run before.'}
            </p>
            {tryAgain}
          </Notice>
        )}
        {model && <ModelNotice model={model} retry={status === 'done' && tryAgain} />}
        <UnreadPagesNotice pages={analysis.unread_pages ?? []} />
        {offersRange && (
          <SuggestedRangeNotice
            range={analysis.suggested_range}
            onAccept={(pages) => reRun.mutate({ entity_id, dpa_id, ...pages })}
          />
        )}
        {!isActive && status === 'done' && (
          <Notice tone="warning">
            <p>This is not the active DPA, so lists do not show its findings.</p>
            <MakeActiveButton entityId={entity_id} dpa={dpa} />
          </Notice>
        )}
        {isActive && status === 'done' && isNewVersion && !analysis.review && <NewVersionNotice entityId={entity_id} />}
        {isActive && status === 'done' && <ReviewMark {...analysis} />}
      </PanelBody>
      {analysed_at && (
        <>
          <FindingsTabs key={analysed_at} hasFlags={isActive} />
          <PanelBody>
            <Muted>
              {dpa.specified_dpa_text ? 'Pasted text' : describePages(dpa)}, analysed by {describeEngine(model)} on{' '}
              {formatInstant(analysed_at)}. {model && describeDropped(model)} These findings are not legal advice.
            </Muted>
          </PanelBody>
        </>
      )}
    </section>
  );
}

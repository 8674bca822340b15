import type { ReactElement } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import type { UploadInFull } from '#contract/uploads';
import { formatInstant, formatSize } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Analysing, UnreadPagesNotice } from '#src/shared/analysis-state';
import { StatusCounts } from '#src/shared/clause-status';
import { NarrowOnlyButton, NoDocument, PanelBody, SplitView } from '#src/shared/split-view';
import { DocumentViewer } from '#src/shared/viewer/document-viewer';
import { useDocumentFocus } from '#src/shared/viewer/use-document-focus';
import { Notice } from '#src/ui/notice';
import { LoadedPage, PageHeading } from '#src/ui/page';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { DetailsForm } from './details-form';
import { Original } from './outcome';
import { PagesChoice } from './pages-choice';
import { DeleteButton, isWorking, RetryButton } from './upload-actions';

const QUEUE = { to: '/upload-que', label: 'Upload queue' };

function UploadReview({ upload }: { upload: UploadInFull }): ReactElement {
  const { focus, shown, front, show, showPanel } = useDocumentFocus(upload.dpa_id);
  const navigate = useNavigate();
  const canEdit = useCan('user');
  const isRead = upload.page_count !== null;
  const isReady = upload.entity_status === 'ready';

  return (
    <SplitView $front={isRead ? front : 'panel'}>
      <header>
        <PageHeading
          title={upload.dpa_file_name}
          caption={`${formatSize(upload.file_size)} · Uploaded ${formatInstant(upload.date_added)}`}
          back={QUEUE}
          actions={
            <>
              {isRead && <NarrowOnlyButton onClick={() => show()}>Document</NarrowOnlyButton>}
              {canEdit && <DeleteButton upload={upload} onDeleted={() => void navigate(QUEUE.to, AFTER_SAVING)} />}
            </>
          }
        />
      </header>
      <PanelBody as="section" aria-label="Details to confirm">
        {isWorking(upload) && <Analysing progress={upload.progress} />}
        {isReady && upload.clause_counts && <StatusCounts counts={upload.clause_counts} />}
        {isReady && upload.not_assessed_reason && <Notice tone="warning">{upload.not_assessed_reason}</Notice>}
        {upload.failure && (
          <Notice tone="bad">
            <p>{upload.failure.message}</p>
            {canEdit && <RetryButton upload={upload} />}
          </Notice>
        )}
        {upload.duplicate_of && (
          <Notice tone="warning">
            <p>
              <Original of={upload.duplicate_of} />.
            </p>
          </Notice>
        )}
        <UnreadPagesNotice pages={upload.unread_pages} />
        {isRead && <PagesChoice upload={upload} />}
        {!upload.failure && <DetailsForm upload={upload} shown={shown} onShow={show} />}
      </PanelBody>
      {isRead ? (
        <DocumentViewer
          dpaId={upload.dpa_id}
          fileName={upload.dpa_file_name}
          focus={focus}
          isInFront={front === 'document'}
          onBack={showPanel}
        />
      ) : (
        <NoDocument />
      )}
    </SplitView>
  );
}

export function UploadPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useRead(
    '/api/upload_que/get_entity',
    { upload_que_id: id },
    { isPending: (data) => isWorking(data.entity_info_from_que) },
  );
  return (
    <LoadedPage query={query} back={QUEUE}>
      {({ entity_info_from_que: upload }) =>
        upload.entity_id ? (
          <Navigate to={`/entity/${upload.entity_id}/dpa`} replace {...AFTER_SAVING} />
        ) : (
          <UploadReview key={id} upload={upload} />
        )
      }
    </LoadedPage>
  );
}

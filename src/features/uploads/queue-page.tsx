import { useEffect, type ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { isWorking } from './upload-actions';
import { UploadTable } from './upload-table';
import { Uploader } from './uploader';

const SECOND_LOAD_MS = 2000;

export function QueuePage(): ReactElement {
  const queue = useRead(
    '/api/upload_que/get_all',
    {},
    { isPending: ({ upload_que, recently_uploaded }) => [...upload_que, ...recently_uploaded].some(isWorking) },
  );
  const { refetch } = queue;
  const canUpload = useCan('user');

  useEffect(() => {
    const timer = setTimeout(() => void refetch(), SECOND_LOAD_MS);
    return () => clearTimeout(timer);
  }, [refetch]);

  return (
    <PageBody>
      <PageHeading
        title="Upload queue"
        caption="Each file is read and checked as it arrives. Confirm who it is with, then process it."
      />
      {canUpload && <Uploader />}
      <Loaded query={queue}>
        {({ upload_que, recently_uploaded }) => (
          <>
            {upload_que.length > 0 ? (
              <UploadTable label="Waiting for you" uploads={upload_que} />
            ) : (
              <Muted>Nothing is waiting in the queue.</Muted>
            )}
            {recently_uploaded.length > 0 && <UploadTable label="Recently uploaded" uploads={recently_uploaded} />}
          </>
        )}
      </Loaded>
    </PageBody>
  );
}

import { useEffect, type ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useWayBack } from '#src/shared/list-address';
import { Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { AddedNotice } from './added-notice';
import { QueueTable } from './queue/queue-table';
import { useBatch } from './queue/use-batch';
import { RecentTable } from './recent-table';
import { Uploader } from './sending/uploader';
import { useSending } from './sending/use-sending';
import { isWorking } from './upload-actions';
import { WorkBar } from './work-bar';

const SECOND_LOAD_MS = 2000;
const POLL_MS = 1000;
/** A longer list is fetched less often, so that watching it costs the server the same at any length. */
const POLL_MS_PER_ROW = 5;

export function QueuePage(): ReactElement {
  const queue = useRead('/api/upload_que/get_all', {});
  const { refetch, data, isFetching } = queue;
  const sending = useSending(refetch);
  const batch = useBatch();
  const canUpload = useCan('user');
  const waiting = data?.upload_que ?? [];
  const reading = waiting.filter(isWorking).length;
  const isChanging = sending.isBusy || reading > 0 || Boolean(data?.recently_uploaded.some(isWorking));
  useWayBack('Upload queue');

  useEffect(() => {
    const timer = setTimeout(() => void refetch(), SECOND_LOAD_MS);
    return () => clearTimeout(timer);
  }, [refetch]);

  useEffect(() => {
    if (!isChanging || isFetching) return undefined;
    const timer = setTimeout(() => void refetch(), Math.max(POLL_MS, waiting.length * POLL_MS_PER_ROW));
    return () => clearTimeout(timer);
  }, [isChanging, isFetching, waiting.length, refetch]);

  return (
    <PageBody>
      <PageHeading
        title="Upload queue"
        caption="Each file is read and checked as it arrives. Confirm who it is with, then process it."
      />
      {canUpload && <Uploader sending={sending} compact={waiting.length > 0} />}
      {reading > 0 && waiting.length > 1 && (
        <WorkBar label="Reading and checking" done={waiting.length - reading} total={waiting.length} />
      )}
      {batch.added.length > 0 && <AddedNotice entityIds={batch.added} />}
      <Loaded query={queue}>
        {({ upload_que, recently_uploaded }) => (
          <>
            {upload_que.length > 0 ? (
              <QueueTable uploads={upload_que} batch={batch} />
            ) : (
              <Muted>Nothing is waiting in the queue.</Muted>
            )}
            {recently_uploaded.length > 0 && <RecentTable uploads={recently_uploaded} />}
          </>
        )}
      </Loaded>
    </PageBody>
  );
}

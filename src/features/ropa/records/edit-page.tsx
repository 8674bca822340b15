import { History } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { CustomEntry } from '#contract/ropa';
import { formatDate } from '#src/lib/format';
import { useRead, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { HistoryList } from '#src/shared/history-list';
import { CompletenessCard } from '#src/shared/ropa/completeness';
import { FormAndSummary } from '#src/shared/ropa/form-and-summary';
import { RecordForm } from '#src/shared/ropa/record-form';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { Loaded } from '#src/ui/loaded';
import { LoadedPage, PageBody, PageHeading } from '#src/ui/page';
import { NewRecord } from './new-record';
import { RecordMenu } from './record-menu';
import { wayBack } from './way-back';

function HistoryDialog({ ropa_id, onClose }: { ropa_id: string; onClose: () => void }): ReactElement {
  const query = useRead('/api/ropa/get_history', { ropa_id });
  return (
    <Dialog wide title="History" onClose={onClose}>
      <Loaded query={query}>{({ history }) => <HistoryList history={history} />}</Loaded>
    </Dialog>
  );
}

function OpenRecord({ record }: { record: CustomEntry }): ReactElement {
  const { cropa_id, name, last_updated } = record;
  const [update, canEdit] = [useWrite('/api/ropa/update_custom_ropa_entry'), useCan('user')];
  const [showsHistory, setShowsHistory] = useState(false);
  return (
    <PageBody>
      <PageHeading
        title={name}
        back={wayBack()}
        caption={`Last updated ${formatDate(last_updated)}.${canEdit ? ' Each field is saved when you leave it.' : ''}`}
        actions={
          <>
            <Button onClick={() => setShowsHistory(true)}>
              <History /> History
            </Button>
            <RecordMenu record={record} isOpen />
          </>
        }
      />
      <FormAndSummary>
        <CompletenessCard record={record} />
        <RecordForm record={record} onSave={canEdit ? (change) => update({ cropa_id, ...change }) : undefined} />
      </FormAndSummary>
      {showsHistory && <HistoryDialog ropa_id={cropa_id} onClose={() => setShowsHistory(false)} />}
    </PageBody>
  );
}

function StoredRecord({ cropa_id }: { cropa_id: string }): ReactElement {
  const query = useRead('/api/ropa/get_custom_ropa_entry', { cropa_id });
  return (
    <LoadedPage query={query} back={wayBack()}>
      {(record) => <OpenRecord record={record} />}
    </LoadedPage>
  );
}

export function EditPage(): ReactElement {
  const { id } = useParams();
  return id ? <StoredRecord key={id} cropa_id={id} /> : <NewRecord />;
}

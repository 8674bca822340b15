import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { HistoryList } from '#src/shared/history-list';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { useAssessment } from '../use-assessment';

export function History(): ReactElement {
  const query = useRead('/api/dpia/get_history', { dpia_id: useAssessment().dpia_id });
  return (
    <Stack $gap={3}>
      <h2>History</h2>
      <Loaded query={query}>{({ history }) => <HistoryList history={history} />}</Loaded>
    </Stack>
  );
}

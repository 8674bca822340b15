import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { EntityNotices } from '#src/shared/entity-notices';
import { HistoryList } from '#src/shared/history-list';
import { Loaded } from '#src/ui/loaded';
import { MainAndSide, Section } from '#src/ui/section';
import { EntityPage } from './entity-page';
import { useEntity } from './use-entity';

export function HistoryPage(): ReactElement {
  const { entity_id } = useEntity();
  const query = useRead('/api/entity/get_history', { entity_id });
  return (
    <EntityPage>
      <MainAndSide>
        <Section title="History">
          <Loaded query={query}>{({ history }) => <HistoryList history={history} />}</Loaded>
        </Section>
        <Section title="Notices">
          <EntityNotices entityId={entity_id} />
        </Section>
      </MainAndSide>
    </EntityPage>
  );
}

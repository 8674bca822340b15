import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Dpa } from '#contract/entities';
import { useRead, useRefreshOnChange } from '#src/lib/queries';
import { Loaded } from '#src/ui/loaded';
import { Section } from '#src/ui/section';
import { EntityPage } from '../entity-page';
import { DpaDropZone } from '../runs/upload-version';
import { useEntity } from '../use-entity';
import { DpaView } from './dpa-view';

function Analysis({ dpa }: { dpa: Dpa }): ReactElement {
  const ids = { entity_id: useEntity().entity_id, dpa_id: dpa.dpa_id };
  const query = useRead('/api/entity/get_dpa_analysis', ids, { isPending: ({ status }) => status === 'processing' });
  useRefreshOnChange(query.data?.analysed_at);
  if (query.data) return <DpaView dpa={dpa} analysis={query.data} />;
  return (
    <EntityPage>
      <Loaded query={query}>{() => null}</Loaded>
    </EntityPage>
  );
}

/** Shows the DPA that `?dpa=` or the path names, and otherwise the active one. */
export function DpaPage(): ReactElement {
  const { dpas, active_dpa } = useEntity();
  const { id } = useParams();
  const wanted = useSearchParams()[0].get('dpa') ?? id;
  const dpa = dpas.find(({ dpa_id }) => dpa_id === wanted) ?? dpas.find(({ dpa_id }) => dpa_id === active_dpa);
  if (dpa) return <Analysis key={dpa.dpa_id} dpa={dpa} />;
  return (
    <EntityPage>
      <Section
        title="No DPA yet"
        caption="Article 28 asks for a written contract wherever one party processes for another."
      >
        <DpaDropZone title="Drop this entity’s DPA here" />
      </Section>
    </EntityPage>
  );
}

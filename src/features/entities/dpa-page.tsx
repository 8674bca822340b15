import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Dpa, EntityInfo } from '#contract/entities';
import { useRead } from '#src/lib/queries';
import { LoadedPage, PageBody, PageHeading } from '#src/ui/page';
import { DpaView } from './dpa-view';
import { backToList } from './list-address';

function Analysis({ entity, dpa }: { entity: EntityInfo; dpa: Dpa }): ReactElement {
  const ids = { entity_id: entity.entity_id, dpa_id: dpa.dpa_id };
  const query = useRead('/api/entity/get_dpa_analysis', ids, { isPending: ({ status }) => status === 'processing' });
  return (
    <LoadedPage query={query} back={backToList()}>
      {(analysis) => <DpaView entity={entity} dpa={dpa} analysis={analysis} />}
    </LoadedPage>
  );
}

/** Shows the DPA that `?dpa=` or the path names, and otherwise the active one. */
export function DpaPage(): ReactElement {
  const { id = '' } = useParams();
  const wanted = useSearchParams()[0].get('dpa') ?? id;
  const query = useRead(
    '/api/entity/get_entity_info',
    { entity_id: id },
    { isPending: ({ processing }) => processing },
  );
  return (
    <LoadedPage query={query} back={backToList()}>
      {(entity) => {
        const dpa =
          entity.dpas.find(({ dpa_id }) => dpa_id === wanted) ??
          entity.dpas.find(({ dpa_id }) => dpa_id === entity.active_dpa);
        if (dpa) return <Analysis key={dpa.dpa_id} entity={entity} dpa={dpa} />;
        return (
          <PageBody>
            <PageHeading title={entity.entity_name} caption="This entity has no DPA." back={backToList()} />
          </PageBody>
        );
      }}
    </LoadedPage>
  );
}

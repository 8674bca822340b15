import type { ReactElement } from 'react';
import { Outlet, useParams } from 'react-router-dom';
import { useRead, useRefreshOnChange } from '#src/lib/queries';
import { backToList } from '#src/shared/list-address';
import { LoadedPage } from '#src/ui/page';

/** Loads the entity for whichever of its tabs is open. */
export function EntityLayout(): ReactElement {
  const { id = '' } = useParams();
  const query = useRead(
    '/api/entity/get_entity_info',
    { entity_id: id },
    { isPending: ({ processing }) => processing },
  );
  useRefreshOnChange(query.data?.processing);
  return (
    <LoadedPage query={query} back={backToList()}>
      {(entity) => <Outlet key={entity.entity_id} context={entity} />}
    </LoadedPage>
  );
}

import { Fragment, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NamedEntity } from '#contract/notifications-recipients';
import { Button } from '#src/ui/button';

const AT_FIRST = 8;

/** Names every one of them, the first few at once. */
export function EntityNames({ entities, tab }: { entities: NamedEntity[]; tab: string }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? entities : entities.slice(0, AT_FIRST);
  return (
    <p>
      {shown.map(({ entity_id, entity_name }, index) => (
        <Fragment key={entity_id}>
          {index > 0 && ', '}
          <Link to={`/entity/${entity_id}/${tab}`}>{entity_name}</Link>
        </Fragment>
      ))}{' '}
      {shown.length < entities.length && (
        <Button $small $look="quiet" onClick={() => setShowsAll(true)}>
          and {entities.length - shown.length} more
        </Button>
      )}
    </p>
  );
}

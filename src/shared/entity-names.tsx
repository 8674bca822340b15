import { Fragment, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { NamedEntity } from '#contract/notifications-recipients';

const AT_FIRST = 8;

const More = styled.button`
  text-decoration: underline;
  text-underline-offset: 3px;
`;

/** Names every one of them, the first few at once. */
export function EntityNames({ entities, tab }: { entities: NamedEntity[]; tab: string }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? entities : entities.slice(0, AT_FIRST);
  return (
    <>
      {shown.map(({ entity_id, entity_name }, index) => (
        <Fragment key={entity_id}>
          {index > 0 && ', '}
          <Link to={`/entity/${entity_id}/${tab}`}>{entity_name}</Link>
        </Fragment>
      ))}{' '}
      {shown.length < entities.length && (
        <More type="button" onClick={() => setShowsAll(true)}>
          and {entities.length - shown.length} more
        </More>
      )}
    </>
  );
}

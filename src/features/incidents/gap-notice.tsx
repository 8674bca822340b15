import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { Notice } from '#src/ui/notice';

const NAMED_AT_FIRST = 8;

const More = styled.button`
  text-decoration: underline;
  text-underline-offset: 3px;
`;

const GAPS = {
  role: { one: 'entity has', many: 'entities have', lack: 'no role, and may need to be told', tab: 'info' },
  address: { one: 'customer has', many: 'customers have', lack: 'no email address', tab: 'contact' },
  terms: { one: 'customer has', many: 'customers have', lack: 'no contract that has been read', tab: 'dpa' },
  left_out: { one: 'customer is', many: 'customers are', lack: 'not on this incident', tab: 'info' },
};

interface Props {
  gap: keyof typeof GAPS;
  entities: NamedEntity[];
  action?: ReactNode;
}

/** Names those who could be overlooked, each with a link to where that is put right. */
export function GapNotice({ gap, entities, action }: Props): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (entities.length === 0) return null;
  const { one, many, lack, tab } = GAPS[gap];
  const named = showsAll ? entities : entities.slice(0, NAMED_AT_FIRST);
  return (
    <Notice tone="warning">
      <p>
        <strong>{`${countOf(entities.length, one, many)} ${lack}:`}</strong>{' '}
        {named.map(({ entity_id, entity_name }, index) => (
          <Fragment key={entity_id}>
            {index > 0 && ', '}
            <Link to={`/entity/${entity_id}/${tab}`}>{entity_name}</Link>
          </Fragment>
        ))}{' '}
        {named.length < entities.length && (
          <More type="button" onClick={() => setShowsAll(true)}>
            and {entities.length - named.length} more
          </More>
        )}
      </p>
      {action}
    </Notice>
  );
}

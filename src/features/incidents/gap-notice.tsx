import type { ReactElement, ReactNode } from 'react';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { EntityNames } from '#src/shared/entity-names';
import { Notice } from '#src/ui/notice';

const GAPS = {
  role: { one: 'entity has', many: 'entities have', lack: 'no role, and may need to be told', tab: 'info' },
  address: { one: 'customer has', many: 'customers have', lack: 'no email address', tab: 'contact' },
  terms: { one: 'customer has', many: 'customers have', lack: 'no contract that has been read', tab: 'dpa' },
  archived: {
    one: 'archived customer is',
    many: 'archived customers are',
    lack: 'not listed, and must be told if we still hold their data',
    tab: 'contact',
  },
  left_out: { one: 'customer is', many: 'customers are', lack: 'not on this incident', tab: 'info' },
};

interface Props {
  gap: keyof typeof GAPS;
  entities: NamedEntity[];
  action?: ReactNode;
}

/** Names those who could be overlooked, each with a link to where that is put right. */
export function GapNotice({ gap, entities, action }: Props): ReactElement | null {
  if (entities.length === 0) return null;
  const { one, many, lack, tab } = GAPS[gap];
  return (
    <Notice tone={gap === 'archived' ? 'neutral' : 'warning'}>
      <p>
        <strong>{`${countOf(entities.length, one, many)} ${lack}:`}</strong>{' '}
        <EntityNames entities={entities} tab={tab} />
      </p>
      {action}
    </Notice>
  );
}

import type { ReactElement } from 'react';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { Notice } from '#src/ui/notice';
import { EntityNames } from '../entity-names';

export function NoAddressNotice({ entities }: { entities: NamedEntity[] }): ReactElement | null {
  if (entities.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>{countOf(entities.length, 'entity has', 'entities have')} no address.</strong> Each stays in the queue
        until you add one, record that you served it another way, or remove it.
      </p>
      <EntityNames entities={entities} tab="contact" />
    </Notice>
  );
}

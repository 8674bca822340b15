import type { ReactElement } from 'react';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { EntityNames } from '#src/shared/entity-names';
import { Notice } from '#src/ui/notice';

export function NoAddressNotice({ entities }: { entities: NamedEntity[] }): ReactElement | null {
  if (entities.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>{countOf(entities.length, 'entity has', 'entities have')} no email address.</strong> Each stays in the
        queue until you add one, record that you served it another way, or remove it.
      </p>
      <p>
        <EntityNames entities={entities} tab="contact" />
      </p>
    </Notice>
  );
}

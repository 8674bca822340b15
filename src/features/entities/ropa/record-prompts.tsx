import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Side } from '#contract/rules/ropa';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { RoleMenu } from '#src/shared/role-menu';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Row } from '#src/ui/layout';
import { useEntity } from '../use-entity';
import { GenerateButton } from './generate-button';

export function RolePrompt(): ReactElement {
  const { entity_id } = useEntity();
  const update = useAction('/api/entity/ropa/update_entity_ropa');
  const menu = (
    <RoleMenu
      busy={update.isPending}
      onChoose={(update_data) => update.mutate({ entity_id, field_to_update: 'user_role', update_data })}
    />
  );
  return (
    <EmptyState icon={ClipboardList} title="Who processes for whom?" action={useCan('user') && menu}>
      Article 30 asks one record of a controller and another of a processor, so this entity needs a role first.
    </EmptyState>
  );
}

export function StartPrompt({ side }: { side: Side }): ReactElement {
  const { entity_id, active_dpa, user_role } = useEntity();
  const start = useAction('/api/entity/ropa/create_entity_ropa');
  const buttons = (
    <Row>
      <GenerateButton side={side} />
      <Button busy={start.isPending} onClick={() => start.mutate({ entity_id, side })}>
        Fill it in myself
      </Button>
    </Row>
  );
  return (
    <EmptyState icon={ClipboardList} title="No record of processing yet" action={useCan('user') && buttons}>
      {active_dpa
        ? 'Proviso can draft it from the DPA and its annexes, and shows the passage behind each field.'
        : 'This entity has no DPA that Proviso could draft it from.'}
      {active_dpa && user_role === 'Both' && ' Check first that the DPA covers this direction.'}
    </EmptyState>
  );
}

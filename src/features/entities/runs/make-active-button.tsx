import type { ReactElement } from 'react';
import type { Dpa } from '#contract/entities';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { toast } from '#src/ui/toast-store';

export function MakeActiveButton({ entityId, dpa }: { entityId: string; dpa: Dpa }): ReactElement | null {
  const activate = useAction('/api/entity/update_dpa_info', () => toast(`${dpa.dpa_file_name} is now the active DPA`));
  if (!useCan('user')) return null;
  return (
    <Button
      $small
      busy={activate.isPending}
      onClick={() =>
        activate.mutate({
          entity_id: entityId,
          dpa_id: dpa.dpa_id,
          field_to_update: 'set_as_active_dpa',
          update_data: true,
        })
      }
    >
      Make active
    </Button>
  );
}

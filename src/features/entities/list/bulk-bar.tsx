import { MenuItem } from '@headlessui/react';
import { Archive, ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Input } from '#contract/calls';
import type { EntityListItem } from '#contract/entity-list';
import { countOf } from '#contract/rules/count-of';
import { useAction } from '#src/lib/queries';
import { RoleMenu } from '#src/shared/role-menu';
import { Button } from '#src/ui/button';
import { SelectionBar } from '#src/ui/selection-bar';
import { toast } from '#src/ui/toast-store';

export function BulkBar({ chosen, onDone }: { chosen: EntityListItem[]; onDone: () => void }): ReactElement {
  const update = useAction('/api/entity/update_many');
  const isArchived = chosen.every(({ active }) => !active);

  function apply(update_data: Input<'/api/entity/update_many'>['update_data'], outcome: string): void {
    const entity_ids = chosen.map(({ entity_id }) => entity_id);
    // Awaited here, because the bar may be gone by the time that the list has been fetched again.
    update.mutateAsync({ entity_ids, update_data }).then(
      () => {
        toast(`${countOf(entity_ids.length, 'entity', 'entities')} ${outcome}`);
        onDone();
      },
      () => undefined,
    );
  }

  return (
    <SelectionBar label="Selected entities" count={chosen.length} onClear={onDone}>
      <RoleMenu busy={update.isPending} onChoose={(user_role) => apply({ user_role }, 'updated')}>
        <MenuItem as="button" onClick={() => apply({ is_sub_processor: true }, 'updated')}>
          Mark as sub-processor
        </MenuItem>
      </RoleMenu>
      <Button onClick={() => apply({ active: isArchived }, isArchived ? 'restored' : 'archived')}>
        {isArchived ? <ArchiveRestore /> : <Archive />} {isArchived ? 'Restore' : 'Archive'}
      </Button>
    </SelectionBar>
  );
}

import { MenuItem } from '@headlessui/react';
import { Archive, ArchiveRestore, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Input } from '#contract/calls';
import type { EntityListItem } from '#contract/entity-list';
import { countOf } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { RoleMenu } from '#src/shared/role-menu';
import { Button } from '#src/ui/button';
import { IconButton } from '#src/ui/icon-button';
import { Row } from '#src/ui/layout';
import { floating } from '#src/ui/menu';
import { layer, space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';

const Bar = styled(Row).attrs({ $gap: 1.5 })`
  ${floating}
  position: sticky;
  bottom: ${space(4)};
  z-index: ${layer.sticky};
  align-self: center;
  justify-content: center;
  padding: ${space(2, 1.5, 2, 3)};
  output {
    font-weight: 550;
  }
`;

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
    <Bar as="section" aria-label="Selected entities">
      <output>{chosen.length} selected</output>
      <RoleMenu busy={update.isPending} onChoose={(user_role) => apply({ user_role }, 'updated')}>
        <MenuItem as="button" onClick={() => apply({ is_sub_processor: true }, 'updated')}>
          Mark as sub-processor
        </MenuItem>
      </RoleMenu>
      <Button onClick={() => apply({ active: isArchived }, isArchived ? 'restored' : 'archived')}>
        {isArchived ? <ArchiveRestore /> : <Archive />} {isArchived ? 'Restore' : 'Archive'}
      </Button>
      <IconButton icon={X} label="Select none" onClick={onDone} />
    </Bar>
  );
}

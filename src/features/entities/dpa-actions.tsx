import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ChevronDown, ClipboardPaste, Files, GitCompareArrows, Pencil, RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Dpa, EntityInfo } from '#contract/entities';
import { isGranted } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';
import { EditEntityDialog } from './edit-entity-dialog';
import { CompareDialog } from './runs/compare-dialog';
import { PasteTextDialog, ReRunDialog } from './runs/re-run-dialogs';
import { VersionsDialog } from './runs/versions-dialog';

const ACTIONS = [
  { label: 'Edit details', icon: Pencil, needs: 'user', dialog: EditEntityDialog },
  { label: 'Re-analyse', icon: RefreshCw, needs: 'user', dialog: ReRunDialog },
  { label: 'Analyse pasted text', icon: ClipboardPaste, needs: 'user', dialog: PasteTextDialog },
  { label: 'Versions', icon: Files, needs: 'read_only', dialog: VersionsDialog },
  { label: 'What changed', icon: GitCompareArrows, needs: 'read_only', dialog: CompareDialog },
] as const;

export function DpaActions({ entity, dpa }: { entity: EntityInfo; dpa: Dpa }): ReactElement {
  const [open, setOpen] = useState<(typeof ACTIONS)[number]>();
  const session = useSession();
  return (
    <>
      <Menu>
        <MenuButton as={Button}>
          Actions <ChevronDown />
        </MenuButton>
        <MenuList>
          {ACTIONS.filter(({ needs }) => isGranted(session, needs)).map((action) => (
            <MenuItem key={action.label} as="button" onClick={() => setOpen(action)}>
              <action.icon /> {action.label}
            </MenuItem>
          ))}
        </MenuList>
      </Menu>
      {open && <open.dialog entity={entity} entityId={entity.entity_id} dpa={dpa} onClose={() => setOpen(undefined)} />}
    </>
  );
}

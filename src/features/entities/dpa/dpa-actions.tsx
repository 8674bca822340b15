import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ChevronDown, ClipboardPaste, FileUp, GitCompareArrows, RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Dpa } from '#contract/entities';
import { isGranted } from '#contract/rules/permissions';
import { useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';
import { CompareDialog } from '../runs/compare-dialog';
import { PasteTextDialog, ReRunDialog } from '../runs/re-run-dialogs';
import { UploadVersionDialog } from '../runs/upload-version';

const ACTIONS = [
  { label: 'Re-analyse', icon: RefreshCw, needs: 'user', dialog: ReRunDialog },
  { label: 'Analyse pasted text', icon: ClipboardPaste, needs: 'user', dialog: PasteTextDialog },
  { label: 'Upload a new version', icon: FileUp, needs: 'user', dialog: UploadVersionDialog },
  { label: 'What changed', icon: GitCompareArrows, needs: 'read_only', dialog: CompareDialog },
] as const;

export function DpaActions({ entityId, dpa }: { entityId: string; dpa: Dpa }): ReactElement {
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
      {open && <open.dialog entityId={entityId} dpa={dpa} onClose={() => setOpen(undefined)} />}
    </>
  );
}

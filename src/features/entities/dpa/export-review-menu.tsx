import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ChevronDown, FilePen, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { saveExport } from '#src/lib/download';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';

const FORMATS = [
  { format: 'docx', label: 'Word', icon: FilePen },
  { format: 'pdf', label: 'PDF', icon: FileText },
] as const;

export function ExportReviewMenu({ ids }: { ids: { entity_id: string; dpa_id: string } }): ReactElement {
  const { mutate, isPending } = useAction('/api/entity/export_review', saveExport);
  return (
    <Menu>
      <MenuButton as={Button} busy={isPending}>
        Export review <ChevronDown />
      </MenuButton>
      <MenuList>
        {FORMATS.map(({ format, label, icon: Icon }) => (
          <MenuItem key={format} as="button" onClick={() => mutate({ ...ids, format })}>
            <Icon /> {label}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
}

import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ChevronDown, FilePen, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentFormat } from '#contract/reviews';
import { Button } from '#src/ui/button';
import { MenuList } from '#src/ui/menu';

const FORMATS = [
  { format: 'docx', label: 'Word', icon: FilePen },
  { format: 'pdf', label: 'PDF', icon: FileText },
] as const;

interface Props {
  label: string;
  busy: boolean;
  onExport: (format: DocumentFormat) => void;
}

export function ExportMenu({ label, busy, onExport }: Props): ReactElement {
  return (
    <Menu>
      <MenuButton as={Button} busy={busy}>
        {label} <ChevronDown />
      </MenuButton>
      <MenuList>
        {FORMATS.map(({ format, label: name, icon: Icon }) => (
          <MenuItem key={format} as="button" onClick={() => onExport(format)}>
            <Icon /> {name}
          </MenuItem>
        ))}
      </MenuList>
    </Menu>
  );
}

import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { ClipboardList, Copy, Ellipsis, FileSpreadsheet, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { RopaRecord } from '#contract/ropa';
import { createAddress } from '#contract/rules/assessment-addresses';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { saveExport } from '#src/lib/download';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { MenuList } from '#src/ui/menu';
import { toast } from '#src/ui/toast-store';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { wayBack } from './way-back';

export function RecordMenu({
  record: { ropa_id: cropa_id, name, user_role },
  isOpen,
}: {
  record: RopaRecord;
  isOpen?: boolean;
}): ReactElement {
  const [navigate, canEdit] = [useNavigate(), useCan('user')];
  const excel = useAction('/api/ropa/get_custom_ropa_entry_excel', saveExport);
  const duplicate = useAction('/api/ropa/duplicate_custom_ropa_entry', (copy) => {
    toast('Record copied');
    void navigate(recordAddress({ ropa_id: copy.cropa_id, entity_id: null }));
  });
  const remove = useAction('/api/ropa/delete_custom_ropa_entry', () => {
    toast('Record deleted');
    if (isOpen) void navigate(wayBack().to, { ...AFTER_SAVING, replace: true });
  });
  const askToDelete = (): void =>
    confirm({
      txt: html`Delete <strong>${name}</strong> and its transfers? Snapshots of the account ROPA keep it.`,
      icon: 'delete',
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ cropa_id }),
    });

  const busy = excel.isPending || duplicate.isPending || remove.isPending;
  return (
    <Menu>
      <MenuButton
        as={Button}
        $small={!isOpen}
        $look={isOpen ? 'plain' : 'quiet'}
        busy={busy}
        aria-label={`Actions for ${name}`}
      >
        {isOpen && 'Actions'} {!busy && <Ellipsis />}
      </MenuButton>
      <MenuList>
        <MenuItem as="button" onClick={() => excel.mutate({ cropa_id })}>
          <FileSpreadsheet /> Export to Excel
        </MenuItem>
        {canEdit && (
          <>
            <MenuItem
              as="button"
              onClick={() =>
                void navigate(
                  createAddress({
                    name,
                    type: user_role === 'Processor' ? 'dpia_processor_only' : 'dpia_controller_internal',
                  }),
                )
              }
            >
              <ClipboardList /> Start an assessment
            </MenuItem>
            <MenuItem as="button" onClick={() => duplicate.mutate({ cropa_id })}>
              <Copy /> Duplicate
            </MenuItem>
            <MenuItem as="button" onClick={askToDelete}>
              <Trash2 /> Delete
            </MenuItem>
          </>
        )}
      </MenuList>
    </Menu>
  );
}

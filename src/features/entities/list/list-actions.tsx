import { FileDown, FileUp, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Input } from '#contract/calls';
import { saveExport } from '#src/lib/download';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button, ButtonLink } from '#src/ui/button';
import { NewEntityDialog } from './new-entity-dialog';

interface Props {
  /** Absent while the list shows nothing. */
  shown?: Input<'/api/entity/export_excel'>;
}

export function ListActions({ shown }: Props): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const exportList = useAction('/api/entity/export_excel', saveExport);
  return (
    <>
      <Button disabled={!shown} busy={exportList.isPending} onClick={() => shown && exportList.mutate(shown)}>
        <FileDown /> Export
      </Button>
      {useCan('user') && (
        <>
          <ButtonLink to="/dpas/import">
            <FileUp /> Import
          </ButtonLink>
          <Button onClick={() => setAdding(true)}>
            <Plus /> Add entity
          </Button>
        </>
      )}
      {isAdding && <NewEntityDialog onClose={() => setAdding(false)} />}
    </>
  );
}

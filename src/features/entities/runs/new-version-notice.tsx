import { useState, type ReactElement } from 'react';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { CompareDialog } from './compare-dialog';

export function NewVersionNotice({ entityId }: { entityId: string }): ReactElement {
  const [isComparing, setComparing] = useState(false);
  return (
    <>
      <Notice tone="neutral">
        <p>This version follows an earlier one.</p>
        <Button $small onClick={() => setComparing(true)}>
          See what changed
        </Button>
      </Notice>
      {isComparing && <CompareDialog entityId={entityId} onClose={() => setComparing(false)} />}
    </>
  );
}

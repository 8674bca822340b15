import { useRef, useState, type ReactElement } from 'react';
import { DPA_FILE_HINT } from '#src/shared/dpa-files';
import { DropZone } from '#src/ui/drop-zone';
import { Stack } from '#src/ui/layout';
import { Transfer } from './transfer';

export function Uploader(): ReactElement {
  const [transfers, setTransfers] = useState<{ id: number; file: File }[]>([]);
  const lastId = useRef(0);

  function add(files: File[]): void {
    const added = files.map((file) => ({ id: ++lastId.current, file }));
    setTransfers((current) => [...current, ...added]);
  }

  return (
    <Stack $gap={2}>
      <DropZone multiple title="Drop DPAs here" hint={DPA_FILE_HINT} onFiles={add} />
      {transfers.length > 0 && (
        <Stack as="ul" $gap={2} aria-label="Files being uploaded">
          {transfers.map(({ id, file }) => (
            <Transfer
              key={id}
              file={file}
              onDone={() => setTransfers((current) => current.filter((transfer) => transfer.id !== id))}
            />
          ))}
        </Stack>
      )}
    </Stack>
  );
}

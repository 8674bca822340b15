import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { DropZone } from '#src/ui/drop-zone';
import { Muted, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ProgressBar } from '#src/ui/progress';
import { useUnsavedChanges } from '#src/ui/unsaved-changes';
import { assertSendable } from './dpa-files';

interface Props extends Pick<ComponentProps<typeof DropZone>, 'title' | 'hint' | 'compact' | 'multiple'> {
  send: (file: File, onProgress: (share: number) => void) => Promise<unknown>;
  /** Once every file has arrived. */
  onDone?: () => void;
}

/** Sends a few files one after another. One that is refused holds back none of the others. */
export function FileUploader({ send, onDone, ...zone }: Props): ReactElement {
  const [current, setCurrent] = useState({ name: '', share: 0 });
  const [refusals, setRefusals] = useState<{ name: string; message: string }[]>([]);
  const { mutate, isPending, isSuccess } = useMutation({
    scope: { id: 'uploads' },
    async mutationFn(files: File[]) {
      for (const file of files) {
        const { name } = file;
        setCurrent({ name, share: 0 });
        try {
          assertSendable(file);
          await send(file, (share) => setCurrent({ name, share }));
        } catch (error) {
          setRefusals((earlier) => [...earlier, { name, message: (error as Error).message }]);
        }
      }
    },
  });
  useUnsavedChanges(isPending);
  const isDone = isSuccess && refusals.length === 0;
  useEffect(() => {
    if (isDone) onDone?.();
  }, [isDone, onDone]);

  function start(files: File[]): void {
    if (!isPending) setRefusals([]);
    if (files.length > 0) mutate(files);
  }

  return (
    <Stack $gap={2}>
      <DropZone multiple {...zone} onFiles={start} />
      {isPending && (
        <Stack $gap={1}>
          <Muted>Uploading {current.name}</Muted>
          <ProgressBar aria-label={`Uploading ${current.name}`} value={current.share} />
        </Stack>
      )}
      {refusals.map(({ name, message }, index) => (
        <Notice key={index} tone="bad">
          <p>
            <strong>{name}:</strong> {message}
          </p>
        </Notice>
      ))}
    </Stack>
  );
}

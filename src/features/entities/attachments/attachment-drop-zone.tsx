import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { MAX_FILE_BYTES } from '#contract/rules/limits';
import { upload } from '#src/lib/api';
import { assertSendable } from '#src/shared/dpa-files';
import { DropZone } from '#src/ui/drop-zone';
import { Notice } from '#src/ui/notice';
import { ProgressBar } from '#src/ui/progress';
import { useEntity } from '../use-entity';

interface Props {
  /** The attachment whose next version the file is. Without one, each file is a new attachment. */
  attachmentId?: string;
  onDone?: () => void;
}

export function AttachmentDropZone({ attachmentId: attachment_id, onDone }: Props): ReactElement {
  const { entity_id } = useEntity();
  const [share, setShare] = useState(0);

  /** Gives a sentence for each file that failed. One failure stops no other file. */
  async function sendAll(files: File[]): Promise<string[]> {
    const failures: string[] = [];
    for (const [index, file] of files.entries()) {
      try {
        assertSendable(file);
        await upload('/api/entity/attachment/file_upload', { entity_id, attachment_id, file }, (sent) =>
          setShare((index + sent) / files.length),
        );
      } catch (error) {
        failures.push(`${file.name}: ${(error as Error).message}`);
      }
    }
    return failures;
  }
  const send = useMutation({ mutationFn: sendAll, onSuccess: (failures) => failures.length === 0 && onDone?.() });

  return (
    <>
      <DropZone
        multiple={!attachment_id}
        title={attachment_id ? 'Drop the new version here' : 'Drop files here'}
        hint={`Any kind of file, up to ${MAX_FILE_BYTES / 1024 / 1024} MB.`}
        onFiles={(files) => send.mutate(attachment_id ? files.slice(0, 1) : files)}
      />
      {send.isPending && <ProgressBar aria-label="Uploading" value={share} />}
      {send.data?.map((failure, index) => (
        <Notice key={index} tone="bad">
          {failure}
        </Notice>
      ))}
    </>
  );
}

import type { ReactElement } from 'react';
import { MAX_FILE_BYTES } from '#contract/rules/limits';
import { upload } from '#src/lib/api';
import { FileUploader } from '#src/shared/file-uploader';
import { useEntity } from '../use-entity';

interface Props {
  /** The attachment whose next version the file is. Without one, each file is a new attachment. */
  attachmentId?: string;
  onDone?: () => void;
}

export function AttachmentDropZone({ attachmentId: attachment_id, onDone }: Props): ReactElement {
  const { entity_id } = useEntity();
  return (
    <FileUploader
      title={attachment_id ? 'Drop the new version here' : 'Drop files here'}
      hint={`Any kind of file, up to ${MAX_FILE_BYTES / 1024 / 1024} MB.`}
      multiple={!attachment_id}
      send={(file, onProgress) =>
        upload('/api/entity/attachment/file_upload', { entity_id, attachment_id, file }, onProgress)
      }
      onDone={onDone}
    />
  );
}

import { Download, FileUp, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { attachmentName, type Attachment, type AttachmentFile } from '#contract/attachments';
import { call } from '#src/lib/api';
import { download } from '#src/lib/download';
import { formatInstant, formatSize } from '#src/lib/format';
import { useAction, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { confirm, html } from '#src/ui/confirm-store';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { IconButton } from '#src/ui/icon-button';
import { ItemHead } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { AttachmentDropZone } from './attachment-drop-zone';

const UPDATE = '/api/entity/attachment/update_attachment';
const nameForm = z.object({ update_data: attachmentName });

function RenameDialog({ attachment, onClose }: { attachment: Attachment; onClose: () => void }): ReactElement {
  const { entity_id, attachment_id, display_name } = attachment;
  const form = useSchemaForm(nameForm, { update_data: display_name });
  const edits = useEdits({ update_data: display_name });
  const update = useWrite(UPDATE);
  const save = (name: z.infer<typeof nameForm>): Promise<void> =>
    edits.save(name, (_, seen) =>
      update({ entity_id, attachment_id, function: 'rename', ...name, previous_data: seen.update_data }),
    );
  return (
    <FormDialog title="Rename attachment" form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <TextField name="update_data" label="Name" autoComplete="off" />
    </FormDialog>
  );
}

function Version({ file }: { file: AttachmentFile }): ReactElement {
  const { entity_id, attachment_id, attachment_entity_id, version, file_name } = file;
  const fetchFile = (): Promise<void> =>
    call('/api/entity/attachment/get_file_link', { entity_id, attachment_id, attachment_entity_id })
      .then(({ url }) => download(url, file_name))
      .catch(({ message }: Error) => toast(message, 'warning'));
  return (
    <ItemHead>
      <Muted>
        Version {version} · {file_name} · {formatSize(file.file_size)} · {file.author_name},{' '}
        {formatInstant(file.date_added)}
      </Muted>
      <IconButton
        icon={Download}
        label={`Download version ${version} of ${file.display_name}`}
        onClick={() => void fetchFile()}
      />
    </ItemHead>
  );
}

export function AttachmentItem({ attachment }: { attachment: Attachment }): ReactElement {
  const { entity_id, attachment_id, display_name: name, files } = attachment;
  const [dialog, setDialog] = useState<'rename' | 'version'>();
  const close = (): void => setDialog(undefined);
  const remove = useAction(UPDATE, () => toast(`${name} has been removed`));
  const askToRemove = (): void =>
    confirm({
      txt: html`Remove <strong>${name}</strong>${files.length > 1 ? ` and its ${files.length} versions` : ''}? This
        cannot be undone.`,
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id, attachment_id, function: 'delete' }),
    });

  return (
    <li>
      <Stack $gap={0}>
        <ItemHead>
          <h3>{name}</h3>
          {useCan('user') && (
            <>
              <IconButton
                icon={FileUp}
                label={`Upload a new version of ${name}`}
                onClick={() => setDialog('version')}
              />
              <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => setDialog('rename')} />
              <IconButton icon={Trash2} label={`Remove ${name}`} busy={remove.isPending} onClick={askToRemove} />
            </>
          )}
        </ItemHead>
        {files.length === 0 && <Muted>No file has been uploaded yet.</Muted>}
        {files.map((file) => (
          <Version key={file.version} file={file} />
        ))}
      </Stack>
      {dialog === 'rename' && <RenameDialog attachment={attachment} onClose={close} />}
      {dialog === 'version' && (
        <Dialog title={`New version of ${name}`} onClose={close}>
          <AttachmentDropZone attachmentId={attachment_id} onDone={close} />
        </Dialog>
      )}
    </li>
  );
}

import { useState, type ReactElement } from 'react';
import type { AssessmentInfo } from '#contract/assessments';
import type { TemplateResource } from '#contract/questionnaire';
import { COMPANY_FILE_LABELS } from '#contract/rules/company-files';
import { call, upload } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { DPA_FILE_HINT } from '#src/shared/dpa-files';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { FileUploader } from '#src/shared/file-uploader';
import { Dialog } from '#src/ui/dialog';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PickList } from './pick-list';

interface PickProps {
  dpia_id: string;
  ai_resource_type: string;
  onDone: () => void;
}

function Attachments({
  entity_id,
  dpia_id,
  ai_resource_type,
  onDone,
}: PickProps & { entity_id: string }): ReactElement {
  return (
    <Loaded query={useRead('/api/entity/attachment/get_attachments', { entity_id })}>
      {({ attachments }) => (
        <PickList
          whenEmpty="This entity has no attachments."
          onDone={onDone}
          files={attachments
            .flatMap(({ files }) => files.slice(0, 1))
            .map((file) => ({
              id: file.attachment_id,
              name: file.display_name,
              detail: `Version ${file.version}`,
              date: file.date_added,
              add: () =>
                call('/api/dpia/edit_ai_resource', {
                  dpia_id,
                  update_function: 'add_ai_resource',
                  entity_attachment_id: file.attachment_id,
                  entity_attachment_item_id: file.attachment_entity_id,
                  update_data: { ai_resource_type },
                }),
            }))}
        />
      )}
    </Loaded>
  );
}

function CompanyFiles({ dpia_id, ai_resource_type, onDone }: PickProps): ReactElement {
  return (
    <Loaded query={useRead('/api/account/files_get_list', {})}>
      {({ account_files_list: { policies, other } }) => (
        <PickList
          whenEmpty="There are none yet. They are kept under My account."
          onDone={onDone}
          files={[...policies, ...other].map(({ resource_item_id, display_name, resource_type, date_added }) => ({
            id: resource_item_id,
            name: display_name,
            detail: COMPANY_FILE_LABELS[resource_type],
            date: date_added,
            add: () =>
              call('/api/dpia/edit_info', {
                dpia_id,
                update_function: 'add_ai_resource',
                update_data: { resource_item_id, ai_resource_type },
              }),
          }))}
        />
      )}
    </Loaded>
  );
}

interface Props {
  assessment: AssessmentInfo;
  kind: TemplateResource;
  onClose: () => void;
}

export function AddResourceDialog({
  assessment: { dpia_id, entityId, entityName },
  kind,
  onClose,
}: Props): ReactElement {
  const [picked, setPicked] = useState<PickedEntity | null>(null);
  const target = { dpia_id, ai_resource_type: kind.ai_resource_type };
  const entity_id = entityId ?? picked?.entity_id;
  return (
    <Dialog wide title={`Add: ${kind.display_name}`} onClose={onClose}>
      <FileUploader
        compact
        title="Drop files here"
        hint={DPA_FILE_HINT}
        send={(file, onProgress) => upload('/api/dpia/upload_ai_resource_file', { ...target, file }, onProgress)}
        onDone={onClose}
      />
      <Stack as="section" $gap={2}>
        <h3>From {entityName ?? 'an entity'}’s attachments</h3>
        {!entityId && <EntityPicker aria-label="Entity" value={picked} onChange={setPicked} />}
        {entity_id && <Attachments {...target} entity_id={entity_id} onDone={onClose} />}
      </Stack>
      <Stack as="section" $gap={2}>
        <h3>From your company files</h3>
        <CompanyFiles {...target} onDone={onClose} />
      </Stack>
    </Dialog>
  );
}

import { useId, useState, type ReactElement } from 'react';
import { companyFileDetails, type CompanyFile, type CompanyFileDetails } from '#contract/company-files';
import { COMPANY_FILE_LABELS, COMPANY_FILE_TYPES, type CompanyFileType } from '#contract/rules/company-files';
import { upload } from '#src/lib/api';
import { useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { DPA_FILE_HINT } from '#src/shared/dpa-files';
import { FileUploader } from '#src/shared/file-uploader';
import { Select } from '#src/ui/controls';
import { Dialog } from '#src/ui/dialog';
import { optionsOf, SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Stack } from '#src/ui/layout';

export function UploadCompanyFilesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const id = useId();
  const [resource_type, setType] = useState<CompanyFileType>('acct_privacy_policy');
  return (
    <Dialog title="Upload company files" onClose={onClose}>
      <Stack $gap={1}>
        <label htmlFor={id}>
          <strong>Type</strong>
        </label>
        <Select id={id} value={resource_type} onChange={({ target }) => setType(target.value as CompanyFileType)}>
          {COMPANY_FILE_TYPES.map((type) => (
            <option key={type} value={type}>
              {COMPANY_FILE_LABELS[type]}
            </option>
          ))}
        </Select>
      </Stack>
      <FileUploader
        title="Drop files here"
        hint={DPA_FILE_HINT}
        send={(file, onProgress) => upload('/api/account/files_upload', { resource_type, file }, onProgress)}
        onDone={onClose}
      />
    </Dialog>
  );
}

export function EditCompanyFileDialog({ file, onClose }: { file: CompanyFile; onClose: () => void }): ReactElement {
  const { resource_item_id, display_name, resource_type } = file;
  const edit = useWrite('/api/account/files_edit');
  const form = useSchemaForm(companyFileDetails, { display_name, resource_type });
  const edits = useEdits<CompanyFileDetails>(file);
  const save = (values: CompanyFileDetails): Promise<void> =>
    edits.save(values, (update_data, previous_data) =>
      edit({ function: 'update', resource_item_id, update_data, previous_data }),
    );
  return (
    <FormDialog title="Edit the file" form={form} submitLabel="Save" onSubmit={save} onClose={onClose}>
      <TextField name="display_name" label="Name" />
      <SelectField name="resource_type" label="Type" options={optionsOf(COMPANY_FILE_LABELS)} />
    </FormDialog>
  );
}

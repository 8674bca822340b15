import { FolderOpen, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CompanyFile } from '#contract/company-files';
import { COMPANY_FILE_LABELS } from '#contract/rules/company-files';
import { call } from '#src/lib/api';
import { formatDate, formatSize } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { FileButtons } from '#src/shared/file-buttons';
import { Button } from '#src/ui/button';
import { html } from '#src/ui/confirm-store';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Table, type Column } from '#src/ui/table';
import { EditCompanyFileDialog, UploadCompanyFilesDialog } from './company-files-dialogs';

const GROUPS = [
  ['policies', 'Policies'],
  ['other', 'Other files'],
] as const;

function Actions({ file }: { file: CompanyFile }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const { resource_item_id, display_name } = file;
  return (
    <>
      <FileButtons
        name={display_name}
        mayChange={useCan('admin')}
        getLink={() => call('/api/account/files_get_file_link', { resource_item_id })}
        onEdit={() => setEditing(true)}
        question={html`Remove <strong>${display_name}</strong>? Assessments that use it keep their own copy.`}
        remove={() => call('/api/account/files_edit', { function: 'delete', resource_item_id })}
      />
      {isEditing && <EditCompanyFileDialog file={file} onClose={() => setEditing(false)} />}
    </>
  );
}

const COLUMNS: Column<CompanyFile>[] = [
  {
    heading: 'Name',
    cell: (file) => (
      <>
        <strong>{file.display_name}</strong>
        <Muted>{`${formatSize(file.file_size)} · ${file.author_name} · ${formatDate(file.date_added)}`}</Muted>
      </>
    ),
  },
  { heading: 'Type', width: '28%', cell: (file) => COMPANY_FILE_LABELS[file.resource_type] },
  { heading: 'Actions', width: '128px', isActions: true, cell: (file) => <Actions file={file} /> },
];

export function CompanyFilesPage(): ReactElement {
  const files = useRead('/api/account/files_get_list', {});
  const mayChange = useCan('admin');
  const [isUploading, setUploading] = useState(false);
  return (
    <Stack>
      <Row $spread>
        <Muted>Your own policies, ready to add to any assessment.</Muted>
        {mayChange && (
          <Button onClick={() => setUploading(true)}>
            <Upload /> Upload files
          </Button>
        )}
      </Row>
      <Loaded query={files}>
        {({ account_files_list: list }) => {
          const filled = GROUPS.filter(([group]) => list[group].length > 0);
          return filled.length > 0 ? (
            filled.map(([group, title]) => (
              <Stack as="section" key={group} $gap={2}>
                <h2>{title}</h2>
                <Table label={title} columns={COLUMNS} items={list[group]} keyOf={(file) => file.resource_item_id} />
              </Stack>
            ))
          ) : (
            <Card>
              <EmptyState icon={FolderOpen} title="No company files yet">
                {mayChange ? 'Upload' : 'Ask an administrator to upload'} your privacy policy, security measures and
                retention policy. Add them to an assessment, and Proviso suggests answers from them.
              </EmptyState>
            </Card>
          );
        }}
      </Loaded>
      {isUploading && <UploadCompanyFilesDialog onClose={() => setUploading(false)} />}
    </Stack>
  );
}

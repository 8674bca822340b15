import { useState, type ReactElement } from 'react';
import { NO_PERMISSION } from '#contract/rules/permissions';
import { formatSize } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { DropZone } from '#src/ui/drop-zone';
import { Notice } from '#src/ui/notice';
import { PageBody, PageHeading } from '#src/ui/page';
import { ImportReview } from './import-review';

export function ImportPage(): ReactElement {
  const [file, setFile] = useState<File>();
  const mayImport = useCan('user');

  return (
    <PageBody>
      <PageHeading
        title="Import entities"
        back={{ to: '/dpas', label: 'DPAs' }}
        caption={
          file
            ? `${file.name} · ${formatSize(file.size)}`
            : 'Bring in a list of vendors, sub-processors or customers, with their contacts. Importing it again updates them.'
        }
        actions={file && <Button onClick={() => setFile(undefined)}>Choose another file</Button>}
      />
      {!mayImport && <Notice tone="neutral">{NO_PERMISSION}</Notice>}
      {mayImport && !file && (
        <DropZone
          title="Drop a spreadsheet here"
          hint="XLSX, ODS or CSV, with your own headings. You see a preview before anything is saved."
          onFiles={([chosen]) => setFile(chosen)}
        />
      )}
      {file && <ImportReview file={file} />}
    </PageBody>
  );
}

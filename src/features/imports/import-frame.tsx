import { useState, type ComponentProps, type ComponentType, type ReactElement } from 'react';
import { NO_PERMISSION } from '#contract/rules/permissions';
import { formatSize } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { DropZone } from '#src/ui/drop-zone';
import { Notice } from '#src/ui/notice';
import { PageBody, PageHeading } from '#src/ui/page';

interface Props extends Pick<ComponentProps<typeof PageHeading>, 'title' | 'back' | 'caption'> {
  Review: ComponentType<{ file: File }>;
}

/** Asks for a file, and then shows its review. */
export function ImportFrame({ caption, Review, ...heading }: Props): ReactElement {
  const [file, setFile] = useState<File>();
  const mayImport = useCan('user');

  return (
    <PageBody>
      <PageHeading
        {...heading}
        caption={file ? `${file.name} · ${formatSize(file.size)}` : caption}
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
      {file && <Review file={file} />}
    </PageBody>
  );
}

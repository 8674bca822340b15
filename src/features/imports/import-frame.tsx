import { useState, type ComponentProps, type ReactElement } from 'react';
import type { ImportOutcome } from '#contract/imports';
import { NO_PERMISSION } from '#contract/rules/permissions';
import { formatSize } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { DropZone } from '#src/ui/drop-zone';
import { Notice } from '#src/ui/notice';
import { PageBody, PageHeading } from '#src/ui/page';
import { ImportReview, type ImportKind } from './import-review';
import type { Answers } from './questions';

interface Props<Choices, Preview extends ImportOutcome> extends Pick<
  ComponentProps<typeof PageHeading>,
  'title' | 'back' | 'caption'
> {
  kind: ImportKind<Choices, Preview>;
}

/** Asks for a file, and then shows its review. */
export function ImportFrame<Choices extends Answers, Preview extends ImportOutcome>({
  caption,
  kind,
  ...heading
}: Props<Choices, Preview>): ReactElement {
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
      {file && <ImportReview kind={kind} file={file} />}
    </PageBody>
  );
}

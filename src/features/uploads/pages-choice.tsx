import { useState, type ReactElement } from 'react';
import type { PageChoice } from '#contract/dpas';
import type { UploadInFull } from '#contract/uploads';
import { useAction, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { describePages } from '#src/shared/page-range-fields';
import { PagesDialog, SuggestedRangeNotice } from '#src/shared/pages-dialog';
import { Button } from '#src/ui/button';
import { Muted, Row, Stack } from '#src/ui/layout';

const FUNCTIONS = '/api/upload_que/functions';

export function PagesChoice({ upload }: { upload: UploadInFull }): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const [run, accept] = [useWrite(FUNCTIONS), useAction(FUNCTIONS)];
  const canEdit = useCan('user');
  const request = (pages: PageChoice) =>
    ({
      upload_que_id: upload.upload_que_id,
      function: 'update',
      field_to_update: 'pages',
      update_data: pages,
    }) as const;

  return (
    <Stack $gap={3}>
      <Row $spread>
        <Muted>{describePages(upload)}</Muted>
        {canEdit && (
          <Button $small onClick={() => setChoosing(true)}>
            Choose pages
          </Button>
        )}
      </Row>
      {upload.use_all_pages && (
        <SuggestedRangeNotice range={upload.suggested_range} onAccept={(pages) => accept.mutate(request(pages))} />
      )}
      {isChoosing && (
        <PagesDialog
          title="Choose the pages to analyse"
          pages={upload}
          onChoose={(pages) => run(request(pages))}
          onClose={() => setChoosing(false)}
        />
      )}
    </Stack>
  );
}

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import { upload } from '#src/lib/api';
import { countOf } from '#src/lib/format';
import { Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { formFields, type Choices } from './choices';
import { ColumnMapping } from './column-mapping';
import { CommitBar } from './commit-bar';
import { PreviewTable } from './preview-table';
import { ProblemList } from './problem-list';
import { Questions } from './questions';

/** The server keeps nothing between calls: each one carries the file and every choice. */
export function ImportReview({ file }: { file: File }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const query = useQuery({
    queryKey: ['import', useId(), choices],
    queryFn: () => upload('/api/import/entities/preview', { ...formFields(choices), file }),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <Loaded query={query}>
      {(preview) => (
        <>
          <ColumnMapping preview={preview} choices={choices} onChange={setChoices} />
          {preview.questions.length > 0 && (
            <Questions questions={preview.questions} choices={choices} onChange={setChoices} />
          )}
          <Stack as="section" $gap={3} aria-label="Preview" aria-busy={query.isPlaceholderData}>
            <h2>Preview</h2>
            <ProblemList
              tone="bad"
              title={`${countOf(preview.errors.length, 'row')} cannot be imported`}
              problems={preview.errors}
            />
            <ProblemList tone="warning" title="Worth checking" problems={preview.warnings} />
            {preview.rows.length > 0 ? (
              <PreviewTable rows={preview.rows} />
            ) : (
              <Notice tone="neutral">No entities were found. Above, choose the column that holds their names.</Notice>
            )}
          </Stack>
          <CommitBar file={file} choices={choices} preview={preview} isStale={query.isPlaceholderData} />
        </>
      )}
    </Loaded>
  );
}

import { useState, type ReactElement } from 'react';
import { upload } from '#src/lib/api';
import { Loaded } from '#src/ui/loaded';
import { CommitBar } from '../commit-bar';
import { PreviewSection } from '../preview-section';
import { Questions } from '../questions';
import { usePreview } from '../use-preview';
import { formFields, type Choices } from './choices';
import { ColumnMapping } from './column-mapping';
import { PREVIEW_COLUMNS } from './preview-columns';

export function ImportReview({ file }: { file: File }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const form = { ...formFields(choices), file };
  const query = usePreview(choices, () => upload('/api/import/entities/preview', form));

  return (
    <Loaded query={query}>
      {(preview) => (
        <>
          <ColumnMapping preview={preview} choices={choices} onChange={setChoices} />
          <Questions questions={preview.questions} choices={choices} onChange={setChoices} />
          <PreviewSection
            preview={preview}
            columns={PREVIEW_COLUMNS}
            whenEmpty="No entities were found. Above, choose the column that holds their names."
            isStale={query.isPlaceholderData}
          />
          <CommitBar
            preview={preview}
            noun={['entity', 'entities']}
            save={() => upload('/api/import/entities/commit', { skip_errors: 'true', ...form })}
            leadsTo="/dpas"
            isStale={query.isPlaceholderData}
          />
        </>
      )}
    </Loaded>
  );
}

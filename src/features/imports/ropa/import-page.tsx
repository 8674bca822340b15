import { useState, type ReactElement } from 'react';
import { ROPA } from '#contract/rules/ropa-addresses';
import { upload } from '#src/lib/api';
import { Loaded } from '#src/ui/loaded';
import { CommitBar } from '../commit-bar';
import { ImportFrame } from '../import-frame';
import { PreviewSection } from '../preview-section';
import { Questions } from '../questions';
import { usePreview } from '../use-preview';
import { formFields, type Choices } from './choices';
import { ColumnMapping } from './column-mapping';
import { PREVIEW_COLUMNS } from './preview-columns';

function RegisterReview({ file }: { file: File }): ReactElement {
  const [choices, setChoices] = useState<Choices>({});
  const form = { ...formFields(choices), file };
  const query = usePreview(choices, () => upload('/api/import/ropa/preview', form));

  return (
    <Loaded query={query}>
      {(preview) => (
        <>
          <ColumnMapping preview={preview} choices={choices} onChange={setChoices} />
          <Questions questions={preview.questions} choices={choices} onChange={setChoices} />
          <PreviewSection
            preview={preview}
            columns={PREVIEW_COLUMNS}
            whenEmpty="No activities were found. Above, choose the column that holds their names."
            isStale={query.isPlaceholderData}
          />
          <CommitBar
            preview={preview}
            noun={['activity', 'activities']}
            save={() => upload('/api/import/ropa/commit', { skip_errors: 'true', ...form })}
            leadsTo={ROPA}
            isStale={query.isPlaceholderData}
          />
        </>
      )}
    </Loaded>
  );
}

export function RopaImportPage(): ReactElement {
  return (
    <ImportFrame
      title="Import a register"
      back={{ to: ROPA, label: 'Records of processing' }}
      caption="Bring in the record of processing that you keep today, in English, French or German. Importing it again updates it."
      Review={RegisterReview}
    />
  );
}

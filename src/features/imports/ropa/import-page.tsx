import type { ReactElement } from 'react';
import type { RegisterPreview } from '#contract/ropa-imports';
import { ROPA } from '#contract/rules/ropa-addresses';
import { upload } from '#src/lib/api';
import { ImportFrame } from '../import-frame';
import type { ImportKind } from '../import-review';
import { formFields, type Choices } from './choices';
import { ColumnMapping } from './column-mapping';
import { PREVIEW_COLUMNS } from './preview-columns';

const REGISTER: ImportKind<Choices, RegisterPreview> = {
  noun: ['activity', 'activities'],
  leadsTo: ROPA,
  Mapping: ColumnMapping,
  columns: PREVIEW_COLUMNS,
  preview: (file, choices) => upload('/api/import/ropa/preview', { ...formFields(choices), file }),
  commit: (file, choices) => upload('/api/import/ropa/commit', { ...formFields(choices), skip_errors: 'true', file }),
};

export function RopaImportPage(): ReactElement {
  return (
    <ImportFrame
      title="Import a register"
      back={{ to: ROPA, label: 'Records of processing' }}
      caption="Bring in the record of processing that you keep today, in English, French or German. Importing it again updates it."
      kind={REGISTER}
    />
  );
}

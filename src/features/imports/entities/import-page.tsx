import type { ReactElement } from 'react';
import type { ImportPreview } from '#contract/imports';
import { upload } from '#src/lib/api';
import { ImportFrame } from '../import-frame';
import type { ImportKind } from '../import-review';
import { formFields, type Choices } from './choices';
import { ColumnMapping } from './column-mapping';
import { PREVIEW_COLUMNS } from './preview-columns';

const ENTITIES: ImportKind<Choices, ImportPreview> = {
  noun: ['entity', 'entities'],
  leadsTo: '/dpas',
  Mapping: ColumnMapping,
  columns: PREVIEW_COLUMNS,
  preview: (file, choices) => upload('/api/import/entities/preview', { ...formFields(choices), file }),
  commit: (file, choices) =>
    upload('/api/import/entities/commit', { ...formFields(choices), skip_errors: 'true', file }),
};

export function ImportPage(): ReactElement {
  return (
    <ImportFrame
      title="Import entities"
      back={{ to: '/dpas', label: 'DPAs' }}
      caption="Bring in a list of vendors, sub-processors or customers, with their contacts. Importing it again updates them."
      kind={ENTITIES}
    />
  );
}

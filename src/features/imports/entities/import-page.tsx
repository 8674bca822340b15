import type { ReactElement } from 'react';
import { ImportFrame } from '../import-frame';
import { ImportReview } from './import-review';

export function ImportPage(): ReactElement {
  return (
    <ImportFrame
      title="Import entities"
      back={{ to: '/dpas', label: 'DPAs' }}
      caption="Bring in a list of vendors, sub-processors or customers, with their contacts. Importing it again updates them."
      Review={ImportReview}
    />
  );
}

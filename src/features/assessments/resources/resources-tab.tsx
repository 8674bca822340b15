import type { ReactElement } from 'react';
import { Muted, Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { useAssessment } from '../use-assessment';
import { Resources } from './resources';

export function ResourcesTab(): ReactElement {
  return (
    <Stack style={{ maxWidth: space(208) }}>
      <Muted>Proviso suggests answers from these documents, and keeps them with the assessment as evidence.</Muted>
      <Resources assessment={useAssessment()} />
    </Stack>
  );
}

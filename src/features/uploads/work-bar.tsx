import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { Muted, Row, Stack } from '#src/ui/layout';
import { ProgressBar } from '#src/ui/progress';

export function WorkBar({ label, done, total }: { label: string; done: number; total: number }): ReactElement {
  return (
    <Stack $gap={1}>
      <Row $spread>
        <Muted as="output">{label}</Muted>
        {total > 0 && <Muted>{`${Math.round(done).toLocaleString('en')} of ${countOf(total, 'file')}`}</Muted>}
      </Row>
      <ProgressBar aria-label={label} value={done} max={total || 1} />
    </Stack>
  );
}

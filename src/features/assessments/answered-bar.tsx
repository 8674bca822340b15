import type { ReactElement } from 'react';
import type { Progress } from '#contract/rules/flow/progress';
import { Muted, Stack } from '#src/ui/layout';
import { ProgressBar } from '#src/ui/progress';

export function AnsweredBar({ answered, total }: Progress): ReactElement {
  return (
    <Stack $gap={1}>
      <ProgressBar aria-hidden value={answered} max={total} />
      <Muted>{`${answered} of ${total} answered`}</Muted>
    </Stack>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Muted, Stack } from './layout';

/** A control that is part of no form, such as a filter. */
export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Stack as="label" $gap={1}>
      <Muted as="span">{label}</Muted>
      {children}
    </Stack>
  );
}

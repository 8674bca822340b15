import type { ReactElement } from 'react';
import { Skeleton } from '#src/ui/progress';
import { Door } from './door';

export function Arriving(): ReactElement {
  return (
    <Door title="One moment" caption="Checking who you are.">
      <Skeleton />
    </Door>
  );
}

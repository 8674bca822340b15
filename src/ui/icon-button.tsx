import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './button';

export function IconButton({
  icon: Icon,
  label,
  ...button
}: { icon: LucideIcon; label: string } & ComponentProps<typeof Button>): ReactElement {
  return (
    <Button $small $look="quiet" aria-label={label} title={label} {...button}>
      {!button.busy && <Icon />}
    </Button>
  );
}

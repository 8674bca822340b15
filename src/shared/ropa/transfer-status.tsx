import { CircleAlert, CircleCheck, Clock, House, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { TRANSFER_STATUSES, type TransferStatus } from '#contract/rules/transfers';
import { Badge } from '#src/ui/badge';
import type { Tone } from '#src/ui/theme';

const LOOKS: Record<TransferStatus, [Tone, LucideIcon]> = {
  no_valid_tool: ['bad', CircleAlert],
  assessment_missing: ['warning', TriangleAlert],
  check_due: ['warning', Clock],
  covered: ['good', CircleCheck],
  domestic: ['neutral', House],
};

export function TransferBadge({ status }: { status: TransferStatus }): ReactElement {
  const [tone, Icon] = LOOKS[status];
  return (
    <Badge $tone={tone}>
      <Icon /> {TRANSFER_STATUSES[status]}
    </Badge>
  );
}

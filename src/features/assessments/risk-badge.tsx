import { ChevronDown, ChevronsUp, Equal } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RISK_LEVEL_LABELS, type RiskLevel } from '#contract/rules/risk-scale';
import { Badge } from '#src/ui/badge';
import type { Tone } from '#src/ui/theme';

export const RISK_TONES: Record<RiskLevel, Tone> = { low: 'good', medium: 'warning', high: 'bad' };
const ICONS = { low: ChevronDown, medium: Equal, high: ChevronsUp };

export function RiskBadge({ level, children }: { level: RiskLevel; children?: ReactNode }): ReactElement {
  const Icon = ICONS[level];
  return (
    <Badge $tone={RISK_TONES[level]}>
      <Icon /> {children ?? RISK_LEVEL_LABELS[level]}
    </Badge>
  );
}

import { Eye, Pencil, UserRoundCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FindingId } from '#contract/corrections';
import type { Evidence } from '#contract/findings';
import { findingName } from '#contract/rules/answers';
import { formatInstant } from '#src/lib/format';
import { Quote } from '#src/shared/quote';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Muted, Stack } from '#src/ui/layout';
import { color, hairline, media, radius, space, text } from '#src/ui/theme';
import { useFindings } from './findings-context';

export const FindingItem = styled(Stack).attrs({ as: 'li', $gap: 2 })`
  padding: ${space(3, 6)};
  border-top: ${hairline};
  scroll-margin-top: ${space(11)};
  ${media.narrow} {
    padding: ${space(3, 4)};
  }
`;

export const FindingHead = styled.div`
  display: flex;
  align-items: center;
  gap: ${space(2)};
  width: 100%;
  min-height: ${space(7)};
  > :first-child {
    flex: 1;
  }
`;

const Confirmed = styled.div`
  ${text.detail}
  display: flex;
  gap: ${space(2)};
  padding: ${space(2, 2.5)};
  background: ${color.sunken};
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
  svg {
    margin-top: ${space(0.5)};
  }
`;

export function Quotes({ evidence, lines }: { evidence: Evidence[]; lines?: number }): ReactNode {
  const { shown, show } = useFindings();
  return evidence.map((item, index) => <Quote key={index} evidence={item} shown={shown} lines={lines} onShow={show} />);
}

export function CheckBadge(): ReactElement {
  return (
    <Badge $tone="neutral">
      <Eye /> Check this
    </Badge>
  );
}

export function CorrectButton({ id, children }: { id: FindingId; children?: ReactNode }): ReactElement | null {
  const { correct } = useFindings();
  if (!correct) return null;
  return (
    <Button
      $small
      $look={children ? 'plain' : 'quiet'}
      aria-label={`Confirm or correct: ${findingName(id)}`}
      onClick={() => correct(id)}
    >
      <Pencil />
      {children}
    </Button>
  );
}

/** Who has confirmed or corrected a finding, and why. */
export function Attribution({ id }: { id: FindingId }): ReactElement | null {
  const correction = useFindings().corrections.find((record) => record.finding === id);
  if (!correction) return null;
  const { by, at, reason, overrides } = correction;
  return (
    <Confirmed>
      <UserRoundCheck />
      <div>
        <p>{reason}</p>
        <Muted>
          {overrides === null ? 'Confirmed' : 'Corrected'} by {by}, {formatInstant(at)}.
          {overrides !== null && ` The analysis says: ${overrides}.`}
        </Muted>
      </div>
    </Confirmed>
  );
}

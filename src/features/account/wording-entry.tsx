import { BookText, Pencil, PenLine, RotateCcw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ProposedWording } from '#contract/reviews';
import { CLAUSES } from '#contract/rules/clauses';
import { useAction } from '#src/lib/queries';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';
import { WordingDialog } from './wording-dialog';

const Entry = styled(Stack)`
  padding-top: ${space(4)};
  border-top: ${hairline};
  > p {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;

export function WordingEntry({ wording, canEdit }: { wording: ProposedWording; canEdit: boolean }): ReactElement {
  const { clause_id, part, label, article, text, is_custom } = wording;
  const [isEditing, setEditing] = useState(false);
  const reset = useAction('/api/account/review_wording_reset', () => toast('Default wording restored'));
  const name = `${CLAUSES[clause_id].name}: ${label}`;

  const askToReset = (): void =>
    confirm({
      txt: html`Reset <strong>${name}</strong> to the default? Your own wording will be replaced.`,
      icon: 'refresh',
      confirmBtnLabel: 'Reset',
      cb: (confirmed) => confirmed && reset.mutate({ clause_id, part, previous_data: text }),
    });

  return (
    <Entry $gap={2}>
      <Row $spread>
        <div>
          <h3>{label}</h3>
          <Muted>{article}</Muted>
        </div>
        <Row>
          <Badge $tone={is_custom ? 'good' : 'neutral'}>
            {is_custom ? <PenLine /> : <BookText />} {is_custom ? 'Custom' : 'Default'}
          </Badge>
          {canEdit && is_custom && (
            <Button $small aria-label={`Reset ${name}`} busy={reset.isPending} onClick={askToReset}>
              <RotateCcw /> Reset
            </Button>
          )}
          {canEdit && (
            <Button $small aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
              <Pencil /> Edit
            </Button>
          )}
        </Row>
      </Row>
      <p>{text}</p>
      {isEditing && <WordingDialog wording={wording} onClose={() => setEditing(false)} />}
    </Entry>
  );
}

import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

export function EraseNotice({ count }: { count: number }): ReactElement {
  const { entity_id } = useEntity();
  const erase = useAction('/api/entity/contacts/erase_deleted', () => toast('Details erased'));
  const who = countOf(count, 'deleted contact');
  const ask = (): void =>
    confirm({
      txt: html`Erase the details of <strong>${who}</strong> from the history? This cannot be undone. Notices that they
        were sent, notes and compiled registers stay as they are.`,
      confirmBtnLabel: 'Erase',
      cb: (confirmed) => confirmed && erase.mutate({ entity_id }),
    });
  return (
    <Row>
      <Muted>The history still holds the details of {who}.</Muted>
      {useCan('admin') ? (
        <Button $small busy={erase.isPending} onClick={ask}>
          Erase
        </Button>
      ) : (
        <Muted>An administrator can erase them.</Muted>
      )}
    </Row>
  );
}

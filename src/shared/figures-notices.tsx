import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { useAction, useRefreshOnChange } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Spinner } from '#src/ui/progress';
import { space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';

export function SampleNotice({ count }: { count: number }): ReactElement | null {
  const remove = useAction('/api/sample_data/remove', () => toast('The sample data has been removed'));
  const isAdmin = useCan('admin');
  if (count === 0) return null;
  const ask = (): void =>
    confirm({
      txt: html`Remove the sample data? Whatever you have added to the invented companies goes with them: files, notes,
      records of processing, assessments and notices. Incidents and saved copies of the account’s ROPA stay.`,
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove.mutate({}),
    });
  return (
    <Notice tone="warning">
      <Row style={{ marginBlock: space(-1) }}>
        <p>This account holds {countOf(count, 'invented company', 'invented companies')}, marked “(sample)”.</p>
        {isAdmin && (
          <Button $small busy={remove.isPending} onClick={ask}>
            Remove sample data
          </Button>
        )}
      </Row>
    </Notice>
  );
}

/** Says that figures are still moving, and has every other screen read afresh once they have settled. */
export function Updating({ updating }: { updating?: boolean }): ReactElement {
  useRefreshOnChange(updating);
  return (
    <Muted as="output">
      {updating && (
        <Row as="span" $gap={1.5}>
          <Spinner /> Updating as DPAs are analysed
        </Row>
      )}
    </Muted>
  );
}

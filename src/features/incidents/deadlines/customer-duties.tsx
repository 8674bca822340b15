import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { useAction, useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Card, Muted, Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Section } from '#src/ui/section';
import { CustomerPages } from '../customer-pages';
import { GapNotice } from '../gap-notice';
import { useCanChange, useIncident } from '../use-incident';
import { AddCustomersDialog } from './add-customers-dialog';
import { CUSTOMER_GROUNDS, CustomerTable } from './customer-table';
import { OutcomeMenu } from './outcome-menu';

function AddThem({ entities }: { entities: NamedEntity[] }): ReactElement | null {
  const { incident_id } = useIncident();
  const add = useAction('/api/incident/add_customers');
  if (!useCanChange()) return null;
  const affected = entities.map(({ entity_id }) => entity_id);
  return (
    <Button $small busy={add.isPending} onClick={() => add.mutate({ incident_id, affected })}>
      Add as affected
    </Button>
  );
}

function NoMailServer(): ReactElement | null {
  const mayWrite = useCanChange();
  if (useRead('/api/mail/get_status', {}).data?.has_mail_server !== false) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>No mail server is set, so a notice from Proviso reaches nobody.</strong>{' '}
        {mayWrite && (
          <>
            Send it yourself from the <Link to="/notifications/outbox">outbox</Link>, or telephone, and record each
            customer as told by other means.
          </>
        )}
      </p>
    </Notice>
  );
}

export function CustomerDuties(): ReactElement {
  const { customer_tally: tally, total, without_address, missing_role, left_out, archived } = useIncident();
  const [isAdding, setAdding] = useState(false);
  const remaining = {
    name: `${countOf(tally.open, 'customer')} still to tell`,
    target: { party: 'remaining_customers' } as const,
    duty: { due_at: tally.next_deadline, outcome: null },
    grounds: CUSTOMER_GROUNDS,
  };
  const actions = useCanChange() && (
    <Row style={{ justifyContent: 'flex-end', flex: '1 1 auto', minWidth: 'min-content' }}>
      {tally.open > 1 && <OutcomeMenu subject={remaining} label="Record for the rest" />}
      <Button $small onClick={() => setAdding(true)}>
        <Plus /> Add customers
      </Button>
    </Row>
  );
  return (
    <Section
      title="Customers"
      caption="Tell each without undue delay. A period is only the outer limit."
      action={actions}
    >
      {tally.open > 0 && <NoMailServer />}
      <GapNotice gap="left_out" entities={left_out} action={<AddThem entities={left_out} />} />
      <GapNotice gap="role" entities={missing_role} action={<AddThem entities={missing_role} />} />
      <GapNotice gap="address" entities={without_address} />
      <GapNotice gap="archived" entities={archived} action={<AddThem entities={archived} />} />
      {tally.open + tally.told + tally.not_notified > 0 ? (
        <CustomerPages total={total}>
          <CustomerTable />
        </CustomerPages>
      ) : (
        <Card $padded>
          <Muted>No customer is listed as affected.</Muted>
        </Card>
      )}
      {isAdding && <AddCustomersDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

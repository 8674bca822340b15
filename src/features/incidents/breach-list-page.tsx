import { FileDown, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BreachEntity } from '#contract/breach-list';
import { countOf } from '#contract/rules/count-of';
import { ROLE_LABELS } from '#contract/rules/roles';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { Button, ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Table, type Column } from '#src/ui/table';
import { BreachFrame } from './breach-frame';
import { CustomerPages } from './customer-pages';
import { ContactsCell, NameCell, TermCell } from './entity-cells';
import { GapNotice } from './gap-notice';

const COLUMNS: Column<BreachEntity>[] = [
  { heading: 'Customer', width: '24%', cell: (entity) => <NameCell entity={entity} /> },
  { heading: 'Time to notify', cell: (entity) => <TermCell entity={entity} /> },
  { heading: 'Contact', width: '28%', cell: (entity) => <ContactsCell entity={entity} /> },
];

function NoCustomers(): ReactElement {
  return (
    <Card>
      <EmptyState icon={Users} title="No customers yet" action={<ButtonLink to="/dpas">Open the DPAs</ButtonLink>}>
        An entity stands here once its role is “{ROLE_LABELS.Processor}” or “{ROLE_LABELS.Both}”.
      </EmptyState>
    </Card>
  );
}

export function BreachListPage(): ReactElement {
  const { txt, page, recordsPerPage } = useListParams();
  const list = useRead('/api/get_breach_notification_list', { txt, page, recordsPerPage }, { keepPrevious: true });
  const exportList = useAction('/api/get_breach_notification_excel', saveExport);
  const exportButton = (
    <Button busy={exportList.isPending} onClick={() => exportList.mutate({})}>
      <FileDown /> Export
    </Button>
  );
  return (
    <BreachFrame section="Contact list" actions={exportButton}>
      <Loaded query={list}>
        {({ list_of_entitys, total, no_customers, ...gaps }) => (
          <>
            <GapNotice gap="role" entities={gaps.entities_missing_role} />
            <GapNotice gap="address" entities={gaps.entities_missing_address} />
            <GapNotice gap="terms" entities={gaps.entities_missing_terms} />
            <GapNotice gap="archived" entities={gaps.archived_customers} />
            {no_customers === 0 ? (
              <NoCustomers />
            ) : (
              <>
                <Muted>
                  {countOf(no_customers, 'customer')}, the most urgent first. Each must be told without undue delay; a
                  contract’s period is only the outer limit.
                </Muted>
                <CustomerPages total={total}>
                  <Table label="Customers" columns={COLUMNS} items={list_of_entitys} keyOf={(one) => one.entity_id} />
                </CustomerPages>
              </>
            )}
          </>
        )}
      </Loaded>
    </BreachFrame>
  );
}

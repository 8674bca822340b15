import { MenuItem } from '@headlessui/react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CustomerDuty } from '#contract/incident-duties';
import { isOpen, isReached } from '#contract/rules/incidents';
import { useAction } from '#src/lib/queries';
import { Stack } from '#src/ui/layout';
import { Table, type Column } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import { ContactsCell, NameCell, TermCell } from '../entity-cells';
import { useIncident } from '../use-incident';
import { DutyCell } from './duty-cells';
import { OutcomeMenu } from './outcome-menu';

export const CUSTOMER_GROUNDS =
  'A processor must report every breach, whatever the risk. Say why none of their personal data was affected.';

function Actions({ customer }: { customer: CustomerDuty }): ReactElement {
  const { entity_id, entity_name: name, attempt } = customer;
  const { incident_id } = useIncident();
  const remove = useAction('/api/incident/remove_customer', () => toast(`${name} was taken off`));
  return (
    <OutcomeMenu
      subject={{ name, target: { party: 'customer', entity_id }, duty: customer, grounds: CUSTOMER_GROUNDS }}
      isReached={isReached(customer)}
    >
      {isOpen(customer) && !attempt && (
        <MenuItem as="button" onClick={() => remove.mutate({ incident_id, entity_id })}>
          <X /> Added by mistake
        </MenuItem>
      )}
    </OutcomeMenu>
  );
}

export function CustomerTable(): ReactElement {
  const incident = useIncident();
  const columns: Column<CustomerDuty>[] = [
    {
      heading: 'Customer',
      width: '25%',
      cell: (customer) => (
        <Stack $gap={1}>
          <NameCell entity={customer} />
          <ContactsCell entity={customer} />
        </Stack>
      ),
    },
    { heading: 'Deadline', width: '28%', cell: (customer) => <DutyCell duty={customer} attempt={customer.attempt} /> },
    { heading: 'The contract', cell: (customer) => <TermCell entity={customer} clock={incident} /> },
    { heading: 'Actions', width: '10%', isActions: true, cell: (customer) => <Actions customer={customer} /> },
  ];
  return <Table label="Customers" columns={columns} items={incident.customers} keyOf={({ entity_id }) => entity_id} />;
}

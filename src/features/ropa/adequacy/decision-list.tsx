import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { destinationName, type Law } from '#contract/rules/transfers';
import type { AdequacyList, Decision } from '#contract/transfers';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { IconButton } from '#src/ui/icon-button';
import { Row } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { Table, type Column } from '#src/ui/table';
import { toast } from '#src/ui/toast-store';
import { DecisionDialog } from './decision-dialog';

const TITLES: Record<Law, string> = { eu: 'EU adequacy decisions', uk: 'UK adequacy regulations' };

const nameOf = ({ destination }: Decision): string =>
  destination === 'EU' ? 'European Economic Area' : destinationName(destination);

function period({ adopted, expires }: Decision): string {
  if (adopted && expires) return `${formatDate(adopted)} to ${formatDate(expires)}`;
  return expires ? `Until ${formatDate(expires)}` : `Since ${adopted ? formatDate(adopted) : 'a date not given'}`;
}

const COLUMNS: Column<Decision>[] = [
  { heading: 'Destination', width: '26%', cell: (decision) => <strong>{nameOf(decision)}</strong> },
  { heading: 'Covers', cell: ({ limit }) => limit || 'Every recipient' },
  { heading: 'In force', width: '26%', cell: period },
];

export function DecisionList({
  law,
  list: { as_of, decisions, is_edited },
}: {
  law: Law;
  list: AdequacyList;
}): ReactElement {
  const canEdit = useCan('admin');
  const [editing, setEditing] = useState<{ decision?: Decision } | null>(null);
  const change = useAction('/api/ropa/edit_adequacy', () => toast('List saved'));
  const askToRemove = (decision: Decision): void =>
    confirm({
      txt: html`Remove <strong>${nameOf(decision)}</strong>? Transfers that rest on this decision will need another
        tool.`,
      icon: 'delete',
      confirmBtnLabel: 'Remove',
      cb: (confirmed) =>
        confirmed && change.mutate({ function: 'remove_decision', law, destination: decision.destination }),
    });
  const askToReset = (): void =>
    confirm({
      txt: html`Go back to the list that comes with Proviso? Your changes to it will be lost.`,
      icon: 'refresh',
      confirmBtnLabel: 'Reset',
      cb: (confirmed) => confirmed && change.mutate({ function: 'reset', law }),
    });
  const actions: Column<Decision> = {
    heading: 'Actions',
    width: '112px',
    isActions: true,
    cell: (decision) => (
      <Row $gap={1}>
        <IconButton icon={Pencil} label={`Edit ${nameOf(decision)}`} onClick={() => setEditing({ decision })} />
        <IconButton icon={Trash2} label={`Remove ${nameOf(decision)}`} onClick={() => askToRemove(decision)} />
      </Row>
    ),
  };

  const source = is_edited
    ? 'Kept by your administrators'
    : 'From secondary sources, and not updated by itself: check it against the official list';
  return (
    <Section title={TITLES[law]} caption={`As of ${formatDate(as_of)}. ${source}.`}>
      {canEdit && (
        <Row>
          <Button $small onClick={() => setEditing({})}>
            <Plus /> Add a destination
          </Button>
          <Button $small onClick={() => change.mutate({ function: 'mark_checked', law })}>
            Mark as checked today
          </Button>
          {is_edited && (
            <Button $small onClick={askToReset}>
              Reset
            </Button>
          )}
        </Row>
      )}
      <Table
        label={TITLES[law]}
        columns={canEdit ? [...COLUMNS, actions] : COLUMNS}
        items={decisions.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))}
        keyOf={({ destination }) => destination}
      />
      {editing && (
        <DecisionDialog
          law={law}
          decision={editing.decision}
          listed={decisions.map(({ destination }) => destination)}
          onClose={() => setEditing(null)}
        />
      )}
    </Section>
  );
}

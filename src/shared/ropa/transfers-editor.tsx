import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { RopaRecord } from '#contract/ropa';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { partId } from '#contract/rules/ropa-addresses';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import { REGIME_LABELS } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { IconButton } from '#src/ui/icon-button';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { AssessButton } from './assess-button';
import { jumpTo } from './jump-to';
import { TransferDialog } from './transfer-dialog';
import { TransferBadge } from './transfer-status';

function Item({
  ropa_id,
  transfer,
  onEdit,
}: {
  ropa_id: string;
  transfer: Transfer;
  onEdit?: () => void;
}): ReactElement {
  const { transfer_id, regime, date_checked, problems, assessment_id, assessment_name, assessment_reference } =
    transfer;
  const title = transferTitle(transfer);
  const remove = useAction('/api/ropa/delete_transfer', () => toast('Transfer removed'));
  const askToRemove = (id: string): void =>
    confirm({
      txt: html`Remove the transfer to <strong>${title}</strong>?`,
      icon: 'delete',
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove.mutate({ transfer_id: id }),
    });
  const facts = [
    REGIME_LABELS[regime],
    date_checked && `Checked ${formatDate(date_checked)}`,
    assessment_reference && `Assessment: ${assessment_reference}`,
    !transfer_id && 'Read from the text above',
  ];
  return (
    <li>
      <ItemHead>
        <Row>
          <strong>{title}</strong>
          <TransferBadge status={transfer.status} />
        </Row>
        {onEdit && <IconButton icon={Pencil} label={`Edit the transfer to ${title}`} onClick={onEdit} />}
        {onEdit && transfer_id && (
          <IconButton
            icon={Trash2}
            label={`Remove the transfer to ${title}`}
            onClick={() => askToRemove(transfer_id)}
          />
        )}
      </ItemHead>
      <Stack $gap={0.5}>
        {(transfer.tool || transfer.fallback || problems.length === 0) && <p>{toolsInWords(transfer)}</p>}
        {problems.map(({ kind, reason }) => (
          <p key={kind}>{reason}</p>
        ))}
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Stack>
      <Row hidden={!assessment_id && !(onEdit && problems.length > 0)}>
        {assessment_id && <Link to={builderAddress(assessment_id)}>{assessment_name}</Link>}
        {onEdit && <AssessButton ropa_id={ropa_id} transfer={transfer} />}
      </Row>
    </li>
  );
}

export function TransfersEditor({
  record: { ropa_id, transfers },
  canEdit,
}: {
  record: RopaRecord;
  canEdit: boolean;
}): ReactElement {
  const [editing, setEditing] = useState<{ transfer?: Transfer } | null>(null);
  const [id, { hash }] = [partId(ropa_id, 'transfers'), useLocation()];
  useEffect(() => {
    // After the router has put a new page at its top.
    const frame = requestAnimationFrame(() => hash === `#${id}` && jumpTo(id));
    return () => cancelAnimationFrame(frame);
  }, [hash, id]);
  const add = canEdit && (
    <Button $small onClick={() => setEditing({})}>
      <Plus /> Add a transfer
    </Button>
  );
  return (
    <div id={id} tabIndex={-1}>
      <Section title="Transfers" action={add}>
        {transfers.length === 0 ? (
          <Card $padded>
            <Muted>No transfer abroad is recorded.</Muted>
          </Card>
        ) : (
          <ItemList>
            {transfers.map((transfer) => (
              <Item
                key={transfer.transfer_id ?? transfer.destination}
                ropa_id={ropa_id}
                transfer={transfer}
                onEdit={canEdit ? () => setEditing({ transfer }) : undefined}
              />
            ))}
          </ItemList>
        )}
      </Section>
      {editing && <TransferDialog ropa_id={ropa_id} transfer={editing.transfer} onClose={() => setEditing(null)} />}
    </div>
  );
}

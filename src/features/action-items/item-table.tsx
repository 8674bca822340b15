import { BellOff, RotateCcw, UserRoundPen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ActionItem, Person } from '#contract/action-items';
import { ITEM_KINDS } from '#contract/rules/action-items';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Due } from '#src/shared/due';
import { Button, ButtonLink } from '#src/ui/button';
import { IconButton } from '#src/ui/icon-button';
import { Muted, Row, Stack } from '#src/ui/layout';
import { SelectionBar } from '#src/ui/selection-bar';
import { RowLink, Table, type Column } from '#src/ui/table';
import { useSelection } from '#src/ui/use-selection';
import { AssignDialog, DismissDialog } from './item-dialogs';

const keyOf = ({ key }: ActionItem): string => key;

function Subject({ item, namesKind }: { item: ActionItem; namesKind: boolean }): ReactElement {
  const { kind, title, detail, link, dismissal } = item;
  const about = [namesKind && ITEM_KINDS[kind].name, detail].filter(Boolean).join(' · ');
  return (
    <>
      <RowLink to={link}>{title}</RowLink>
      {about && <Muted>{about}</Muted>}
      {dismissal && (
        <Muted>
          Dismissed by {dismissal.by} on {formatDate(dismissal.at)}: <q>{dismissal.reason}</q>
        </Muted>
      )}
    </>
  );
}

function Assignment({ owner, due, due_now }: ActionItem): ReactElement {
  return (
    <Stack $gap={1} style={{ alignItems: 'flex-start' }}>
      {owner ? <span>{owner.name}</span> : <Muted>No owner</Muted>}
      {due && <Due due={due} isNow={due_now} />}
    </Stack>
  );
}

interface Props {
  label: string;
  items: ActionItem[];
  people: Person[];
  /** For a list that holds several kinds. */
  namesKind: boolean;
}

export function ItemTable({ label, items, people, namesKind }: Props): ReactElement {
  const { selected, pick } = useSelection(items, keyOf);
  const [dialog, setDialog] = useState<{ Dialog: typeof AssignDialog; items: ActionItem[] }>();
  const reopen = useAction('/api/action_items/reopen');
  const canEdit = useCan('user');

  function actionsFor(item: ActionItem): ReactElement {
    if (item.dismissal)
      return (
        <Button $small onClick={() => reopen.mutate({ keys: [item.key] })}>
          <RotateCcw /> Reopen
        </Button>
      );
    return (
      <>
        <ButtonLink $small to={item.link}>
          {ITEM_KINDS[item.kind].fix}
        </ButtonLink>
        <IconButton
          icon={UserRoundPen}
          label={`Assign ${item.title}`}
          onClick={() => setDialog({ Dialog: AssignDialog, items: [item] })}
        />
        <IconButton
          icon={BellOff}
          label={`Dismiss ${item.title}`}
          onClick={() => setDialog({ Dialog: DismissDialog, items: [item] })}
        />
      </>
    );
  }

  const columns: Column<ActionItem>[] = [
    { heading: 'Item', cell: (item) => <Subject item={item} namesKind={namesKind} /> },
    { heading: 'Owner and due date', width: '25%', cell: (item) => <Assignment {...item} /> },
  ];
  if (canEdit)
    columns.push({
      heading: 'Actions',
      width: '31%',
      isActions: true,
      cell: (item) => <Row $gap={1}>{actionsFor(item)}</Row>,
    });
  const isSelectable = canEdit && items.some(({ dismissal }) => !dismissal);

  return (
    <>
      <Table
        label={label}
        columns={columns}
        items={items}
        keyOf={keyOf}
        selection={isSelectable ? { selected, pick, nameOf: ({ title }) => title } : undefined}
      />
      {isSelectable && selected.length > 0 && (
        <SelectionBar label="Selected items" count={selected.length} onClear={() => pick([])}>
          <Button onClick={() => setDialog({ Dialog: AssignDialog, items: selected })}>
            <UserRoundPen /> Assign
          </Button>
          <Button onClick={() => setDialog({ Dialog: DismissDialog, items: selected })}>
            <BellOff /> Dismiss
          </Button>
        </SelectionBar>
      )}
      {dialog && <dialog.Dialog items={dialog.items} people={people} onClose={() => setDialog(undefined)} />}
    </>
  );
}

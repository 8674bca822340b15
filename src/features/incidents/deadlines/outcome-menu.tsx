import { Menu, MenuButton, MenuItem } from '@headlessui/react';
import { Ban, Check, ChevronDown, Undo2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Row } from '#src/ui/layout';
import { MenuList } from '#src/ui/menu';
import { useCanChange, useIncident } from '../use-incident';
import { NotNotifiedDialog, ToldDialog, type Subject } from './outcome-dialogs';

interface Props {
  subject: Subject;
  label?: string;
  /** Too late for a decision not to notify. */
  isReached?: boolean;
  /** Further items. */
  children?: ReactNode;
}

export function OutcomeMenu({ subject, label, isReached, children }: Props): ReactElement | null {
  const { incident_id } = useIncident();
  const [asking, setAsking] = useState<'told' | 'not_notified'>();
  const withdraw = useAction('/api/incident/record_outcome');
  if (!useCanChange()) return null;

  const { name, target, duty } = subject;
  const dialog = { subject, onClose: () => setAsking(undefined) };
  const askToWithdraw = (): void =>
    confirm({
      txt: html`Withdraw what was recorded for ${name}? The history keeps it.`,
      icon: 'warning',
      confirmBtnLabel: 'Withdraw',
      cb: (confirmed) =>
        confirmed &&
        withdraw.mutate({ incident_id, ...target, outcome: null, previous_data: duty.outcome?.recorded_at }),
    });

  return (
    <Row>
      <Menu>
        <MenuButton as={Button} $small aria-label={label ?? `Record for ${name}`}>
          {label ?? 'Record'} <ChevronDown />
        </MenuButton>
        <MenuList>
          <MenuItem as="button" onClick={() => setAsking('told')}>
            <Check /> {target.party.includes('customer') ? 'Told by other means' : 'Told'}
          </MenuItem>
          {!isReached && (
            <MenuItem as="button" onClick={() => setAsking('not_notified')}>
              <Ban /> Decided not to notify
            </MenuItem>
          )}
          {duty.outcome && (
            <MenuItem as="button" onClick={askToWithdraw}>
              <Undo2 /> Withdraw the entry
            </MenuItem>
          )}
          {children}
        </MenuList>
      </Menu>
      {asking === 'told' && <ToldDialog {...dialog} />}
      {asking === 'not_notified' && <NotNotifiedDialog {...dialog} />}
    </Row>
  );
}

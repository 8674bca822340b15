import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { countOf } from '#contract/rules/count-of';
import type { Upload } from '#contract/uploads';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { color, hairline, radius, space } from '#src/ui/theme';
import { AllTick } from '#src/ui/ticks';
import type { Picking } from '#src/ui/use-selection';
import { WorkBar } from '../work-bar';
import { Tick } from './queue-grid';
import { SetRole } from './set-role';
import type { Batch } from './use-batch';
import { hasNoRole, idOf, pathOf, toProcess } from './views';

const Bar = styled(Stack)`
  position: sticky;
  top: 0;
  z-index: 1;
  padding: ${space(2.5, 3)};
  background: ${color.surface};
  border-bottom: ${hairline};
  border-radius: ${radius.card} ${radius.card} 0 0;
`;

interface Props {
  batch: Batch;
  shown: Upload[];
  selected: Upload[];
  onPick: (picking: Picking) => void;
}

export function QueueToolbar({ batch, shown, selected, onPick }: Props): ReactElement {
  const { running, failures, process, remove } = batch;
  const isSome = selected.length > 0;
  const { chosen, label } = toProcess(shown, selected);
  const roleless = shown.filter(hasNoRole);
  const askToRemove = (): void =>
    confirm({
      txt: html`Remove <strong>${countOf(selected.length, 'file')}</strong> from the queue? They will be deleted.`,
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && remove(selected),
    });

  return (
    <Bar $gap={2}>
      <Row $spread>
        <Row>
          <Tick>
            <AllTick keys={shown.map(idOf)} selectedCount={selected.length} onPick={onPick} />
            {isSome ? `${selected.length.toLocaleString('en')} selected` : 'Select all'}
          </Tick>
          {!isSome && roleless.length > 0 && shown.length > 1 && (
            <Button $small onClick={() => onPick(roleless.map(idOf))}>
              Select {roleless.length.toLocaleString('en')} without a role
            </Button>
          )}
        </Row>
        <Row>
          {isSome && <SetRole uploads={selected} />}
          {isSome && (
            <Button disabled={Boolean(running)} onClick={askToRemove}>
              Remove
            </Button>
          )}
          <Button
            $look="primary"
            busy={Boolean(running)}
            disabled={chosen.length === 0}
            onClick={() => process(chosen)}
          >
            {label}
          </Button>
        </Row>
      </Row>
      {!isSome && chosen.length === 0 && shown.some(({ entity_status }) => entity_status === 'ready') && (
        <Muted>Duplicates, and papers that are no DPA, wait until you select them to remove or to process.</Muted>
      )}
      {running && <WorkBar {...running} />}
      {!running && failures[0] && (
        <Notice tone="bad">
          {countOf(failures.length, 'file is', 'files are')} still in the queue. {pathOf(failures[0].upload)}:{' '}
          {failures[0].problem}
        </Notice>
      )}
    </Bar>
  );
}

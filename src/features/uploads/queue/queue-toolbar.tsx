import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Upload } from '#contract/uploads';
import { countOf } from '#src/lib/format';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { color, hairline, HEADER_HEIGHT, radius, space } from '#src/ui/theme';
import { WorkBar } from '../work-bar';
import { Tick } from './queue-grid';
import { RoleMenu } from './role-menu';
import { useBatch } from './use-batch';
import { hasNoRole, pathOf, toProcess } from './views';

const Bar = styled(Stack)`
  position: sticky;
  top: ${HEADER_HEIGHT};
  z-index: 1;
  padding: ${space(2.5, 3)};
  background: ${color.surface};
  border-bottom: ${hairline};
  border-radius: ${radius.card} ${radius.card} 0 0;
`;

interface Props {
  shown: Upload[];
  selected: Upload[];
  onSelect: (uploads: Upload[]) => void;
}

export function QueueToolbar({ shown, selected, onSelect }: Props): ReactElement {
  const { running, failures, process, remove } = useBatch();
  const isSome = selected.length > 0;
  const isAll = isSome && selected.length === shown.length;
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
            <input
              type="checkbox"
              checked={isAll}
              ref={(input) => {
                if (input) input.indeterminate = isSome && !isAll;
              }}
              onChange={() => onSelect(isSome ? [] : shown)}
            />
            {isSome ? `${selected.length.toLocaleString('en')} selected` : 'Select all'}
          </Tick>
          {!isSome && roleless.length > 0 && shown.length > 1 && (
            <Button $small onClick={() => onSelect(roleless)}>
              Select {roleless.length.toLocaleString('en')} without a role
            </Button>
          )}
        </Row>
        <Row>
          {isSome && <RoleMenu uploads={selected} />}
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

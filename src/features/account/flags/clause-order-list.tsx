import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { useState, type DragEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import type { ClauseOrder } from '#contract/flag-settings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { Checkbox } from '#src/ui/controls';
import { IconButton } from '#src/ui/icon-button';
import { ItemList } from '#src/ui/item-list';
import { Muted, Row, ScreenReaderText } from '#src/ui/layout';
import { color, space } from '#src/ui/theme';

const Clause = styled.li`
  && {
    flex-flow: row wrap;
    align-items: center;
  }
  &[draggable='true'] {
    cursor: grab;
  }
  &[data-dragged='true'] {
    background: ${color.accentWash};
  }
  > svg {
    color: ${color.control};
  }
  > div:first-of-type {
    flex: 1 1 ${space(60)};
  }
`;

interface Props {
  order: ClauseOrder;
  /** Absent while the order cannot be changed. */
  onChange?: (order: ClauseOrder) => void;
}

export function ClauseOrderList({ order, onChange }: Props): ReactElement {
  const [dragged, setDragged] = useState<ClauseId>();
  const [announcement, announce] = useState('');

  function move(id: ClauseId, to: number): void {
    const clause = order.find(({ clause_id }) => clause_id === id);
    if (!clause || !order[to] || order[to] === clause) return;
    const focused = document.activeElement;
    flushSync(() => onChange?.(order.filter((other) => other !== clause).toSpliced(to, 0, clause)));
    // A row that is moved in the page loses the focus.
    if (focused instanceof HTMLElement) focused.focus();
    announce(`${CLAUSES[id].name} is now number ${to + 1} of ${order.length}`);
  }

  function dragOver(event: DragEvent, index: number): void {
    if (!dragged) return;
    event.preventDefault();
    move(dragged, index);
  }

  return (
    <>
      <ItemList as="ol" aria-label="Clauses">
        {order.map(({ clause_id: id, required }, index) => {
          const { name, description, source } = CLAUSES[id];
          const toggle = (): void => onChange?.(order.with(index, { clause_id: id, required: !required }));
          return (
            <Clause
              key={id}
              draggable={Boolean(onChange)}
              data-dragged={id === dragged}
              onDragStart={() => setDragged(id)}
              onDragOver={(event) => dragOver(event, index)}
              onDrop={(event) => event.preventDefault()}
              onDragEnd={() => setDragged(undefined)}
            >
              {onChange && <GripVertical />}
              <div>
                <strong>{name}</strong>
                <Muted>
                  {description} {source}
                </Muted>
              </div>
              <Row as="label">
                <Checkbox aria-label={`Required: ${name}`} checked={required} onChange={toggle} /> Required
              </Row>
              {onChange && <IconButton icon={ArrowUp} label={`Move up: ${name}`} onClick={() => move(id, index - 1)} />}
              {onChange && (
                <IconButton icon={ArrowDown} label={`Move down: ${name}`} onClick={() => move(id, index + 1)} />
              )}
            </Clause>
          );
        })}
      </ItemList>
      <ScreenReaderText as="output">{announcement}</ScreenReaderText>
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Card, ScreenReaderText } from './layout';
import { color, hairline, media, space, text } from './theme';
import { AllTick, RowTick } from './ticks';
import type { Selection } from './use-selection';

export interface Column<Item> {
  heading: string;
  cell: (item: Item) => ReactNode;
  width?: string;
  /** A column of buttons: at the right, with its heading read out but not shown. */
  isActions?: boolean;
  hideOnPhone?: boolean;
}

const Grid = styled.table`
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  th,
  td {
    position: relative;
    padding: ${space(2.5, 4)};
    text-align: left;
  }
  th {
    ${text.small}
    font-weight: 550;
    color: ${color.muted};
  }
  tbody tr {
    height: ${space(13)};
    border-top: ${hairline};
  }
  td:first-child,
  [data-select] + td {
    font-variant-numeric: normal;
  }
  [data-select] {
    width: ${space(8)};
    padding-right: 0;
    line-height: 0;
  }
  tbody tr:has([data-select] :checked) {
    background: ${color.accentWash};
  }
  td[data-actions] > * {
    justify-content: flex-end;
  }
  ${media.narrow} {
    &,
    tbody {
      display: block;
    }
    thead,
    td[data-optional],
    td:empty {
      display: none;
    }
    tbody tr {
      position: relative;
      display: flex;
      flex-direction: column;
      gap: ${space(1.5)};
      height: auto;
      padding: ${space(3, 4)};
    }
    tbody tr:first-child {
      border-top: 0;
    }
    td {
      padding: 0;
    }
    td[data-actions] > * {
      justify-content: flex-start;
    }
    td[data-select] {
      position: absolute;
      top: ${space(3.5)};
      right: 0;
    }
    td[data-select] + td {
      margin-right: ${space(8)};
    }
  }
`;

/** The link that names a row. */
export const RowLink = styled(Link)`
  font-weight: 550;
  text-decoration: none;
  &:hover {
    text-decoration: underline;
  }
`;

interface Props<Item> {
  label: string;
  columns: Column<Item>[];
  items: Item[];
  keyOf: (item: Item) => string;
  /** Gives each row a checkbox. */
  selection?: Selection<Item> & { nameOf: (item: Item) => string };
}

/** On a narrow screen each row becomes a stack. */
export function Table<Item>({ label, columns, items, keyOf, selection }: Props<Item>): ReactElement {
  const selected = new Set(selection?.selected);
  return (
    <Card>
      <Grid aria-label={label}>
        <thead>
          <tr>
            {selection && (
              <th data-select>
                <AllTick
                  label="Select all"
                  keys={items.map(keyOf)}
                  selectedCount={selected.size}
                  onPick={selection.pick}
                />
              </th>
            )}
            {columns.map(({ heading, width, isActions }) => (
              <th key={heading} scope="col" style={{ width }}>
                {isActions ? <ScreenReaderText>{heading}</ScreenReaderText> : heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)}>
              {selection && (
                <td data-select>
                  <RowTick
                    rowKey={keyOf(item)}
                    name={selection.nameOf(item)}
                    isSelected={selected.has(item)}
                    onPick={selection.pick}
                  />
                </td>
              )}
              {columns.map(({ heading, cell, isActions, hideOnPhone }) => (
                <td key={heading} data-actions={isActions} data-optional={hideOnPhone}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Grid>
    </Card>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { Card, ScreenReaderText } from './layout';
import { color, hairline, media, space, text } from './theme';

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
  td:first-child {
    font-variant-numeric: normal;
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
}

/** On a narrow screen each row becomes a stack. */
export function Table<Item>({ label, columns, items, keyOf }: Props<Item>): ReactElement {
  return (
    <Card>
      <Grid aria-label={label}>
        <thead>
          <tr>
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

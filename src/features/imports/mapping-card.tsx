import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ImportPreview } from '#contract/imports';
import { Card, Muted, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { ChoiceSelect } from './choice-select';

export const ChoiceGrid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(${space(60)}, 1fr));
  align-items: end;
  gap: ${space(4)};
  & + & {
    padding-top: ${space(5)};
    border-top: ${hairline};
  }
`;

export function MappingCard({ caption, children }: { caption: string; children: ReactNode }): ReactElement {
  return (
    <Card $padded as="section" aria-label="Columns">
      <Stack $gap={5}>
        <Stack $gap={1}>
          <h2>Check the columns</h2>
          <Muted>{caption}</Muted>
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}

export const sheetOptions = (sheets: ImportPreview['sheets']): [string, string][] =>
  sheets.map(({ name, hidden }) => [name, hidden ? `${name} (hidden)` : name]);

interface HeaderProps {
  rows: ImportPreview['first_rows'];
  value: string;
  onChange: (row: string) => void;
}

export function HeaderSelect({ rows, ...choice }: HeaderProps): ReactElement {
  return (
    <ChoiceSelect
      {...choice}
      label="Headings are in"
      options={[
        ...rows.map(({ row, text }): [string, string] => [String(row), `Row ${row}: ${text}`]),
        ['0', 'No row: the list has no headings'],
      ]}
    />
  );
}

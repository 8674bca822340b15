import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { Input, Select } from './controls';
import { EmptyState } from './empty-state';
import { followValue } from './follow-value';
import { Row } from './layout';
import { media, space } from './theme';

/** The controls above a list. */
export const FilterRow = styled(Row)`
  > select {
    flex: 1 1 ${space(36)};
    max-width: ${space(56)};
  }
`;

const Box = styled(Input)`
  width: ${space(80)};
  ${media.phone} {
    width: 100%;
  }
`;

interface Props {
  label?: string;
  value?: string;
  onChange: (value: string) => void;
}

export function TextFilter({ label = 'Filter by name', value = '', onChange }: Props): ReactElement {
  return (
    <Box
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      ref={followValue(value)}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function ChoiceFilter({
  label,
  value = '',
  options,
  onChange,
}: Props & { label: string; options: Record<string, string> }): ReactElement {
  return (
    <Select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {Object.entries(options).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </Select>
  );
}

export function NoMatches({ noun, onClear }: { noun: string; onClear: () => void }): ReactElement {
  return (
    <EmptyState icon={SearchX} title="Nothing matches" action={<Button onClick={onClear}>Clear the filters</Button>}>
      No {noun} fits these filters.
    </EmptyState>
  );
}

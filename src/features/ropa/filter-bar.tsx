import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Select } from '#src/ui/controls';
import { Row } from '#src/ui/layout';
import { space } from '#src/ui/theme';

export const FilterBar = styled(Row)`
  > input {
    flex: 3 1 ${space(60)};
  }
  > select {
    flex: 1 1 ${space(36)};
    max-width: ${space(70)};
  }
`;

interface Props {
  label: string;
  value?: string;
  options: Record<string, string>;
  onChange: (value: string) => void;
}

export function Filter({ label, value = '', options, onChange }: Props): ReactElement {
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

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Select } from './controls';
import { Row, Stack } from './layout';
import { color, radius, space, text } from './theme';

export const Chip = styled.button`
  ${text.detail}
  display: inline-flex;
  text-align: left;
  overflow-wrap: anywhere;
  align-items: center;
  gap: ${space(1)};
  padding: ${space(1, 1.5, 1, 2)};
  background: ${color.sunken};
  border-radius: ${radius.control};
  &:disabled {
    cursor: default;
    svg {
      display: none;
    }
  }
`;

interface Props {
  /** Such as "Add a country". */
  prompt: string;
  label: string;
  options: { value: string; label: string }[];
  values: string[];
  onChange: (values: string[]) => void;
}

/** Chooses several of many options: a list adds one, and its chip removes it. */
export function ChipSelect({ prompt, label, options, values, onChange }: Props): ReactElement {
  const labelOf = (value: string): string => options.find((option) => option.value === value)?.label ?? value;
  return (
    <Stack $gap={2}>
      <Select aria-label={label} value="" onChange={({ target }) => onChange([...values, target.value])}>
        <option value="">{prompt}</option>
        {options
          .filter(({ value }) => !values.includes(value))
          .map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
      </Select>
      {values.length > 0 && (
        <Row $gap={1}>
          {values.map((value) => (
            <Chip
              key={value}
              type="button"
              aria-label={`Remove ${labelOf(value)}`}
              onClick={() => onChange(values.filter((other) => other !== value))}
            >
              {labelOf(value)} <X />
            </Chip>
          ))}
        </Row>
      )}
    </Stack>
  );
}

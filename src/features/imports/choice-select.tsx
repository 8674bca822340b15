import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Select } from '#src/ui/controls';
import { Muted, Stack } from '#src/ui/layout';

const Label = styled.label`
  font-weight: 550;
  overflow-wrap: anywhere;
`;

const Hint = styled(Muted)`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

interface Props<Value extends string> {
  label: ReactNode;
  hint?: string;
  /** Without one, the list opens on "Choose…". */
  value: Value | undefined;
  options: [value: string, label: string][];
  onChange: (value: Value) => void;
}

/** A choice that takes effect at once, so it belongs to no form. */
export function ChoiceSelect<Value extends string>({
  label,
  hint,
  value,
  options,
  onChange,
}: Props<Value>): ReactElement {
  const id = useId();
  return (
    <Stack $gap={1}>
      <Stack $gap={0}>
        <Label htmlFor={id}>{label}</Label>
        {hint && <Hint id={`${id}-hint`}>{hint}</Hint>}
      </Stack>
      <Select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {value === undefined && <option value="">Choose…</option>}
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </Select>
    </Stack>
  );
}

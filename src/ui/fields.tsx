import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useFormContext, useFormState, type RegisterOptions, type UseFormRegisterReturn } from 'react-hook-form';
import { styled } from 'styled-components';
import { Input, Select, TextArea } from './controls';
import { Muted, Row, Stack } from './layout';
import { color, hairline, radius, space, tones } from './theme';

const Label = styled.label`
  padding: 0;
  font-weight: 550;
`;

const Problem = styled(Muted)`
  font-weight: 550;
  color: ${tones.bad.text};
`;

export const Choice = styled.label`
  display: flex;
  gap: ${space(2.5)};
  padding: ${space(2, 3)};
  border: ${hairline};
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
  cursor: pointer;
  &:has(:checked) {
    background: ${color.accentWash};
    border-color: ${color.accentDeep};
  }
  input {
    flex: none;
    width: ${space(4)};
    height: ${space(4)};
    margin: ${space(0.5, 0, 0)};
    accent-color: ${color.ink};
  }
`;

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  rules?: RegisterOptions;
}

interface Option {
  value: string;
  label: string;
  hint?: string;
}

export function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

type Control = UseFormRegisterReturn & { id: string; 'aria-invalid': boolean; 'aria-describedby': string };

export function Field({
  name,
  label,
  hint,
  rules,
  isGroup,
  children,
}: FieldProps & { isGroup?: boolean; children: (control: Control) => ReactNode }): ReactElement {
  const id = useId();
  const { register, getFieldState } = useFormContext();
  const { error } = getFieldState(name, useFormState({ name }));
  return (
    <Stack $gap={1} role={isGroup ? 'radiogroup' : undefined} aria-labelledby={isGroup ? `${id}-label` : undefined}>
      <Label id={`${id}-label`} as={isGroup ? 'span' : 'label'} htmlFor={isGroup ? undefined : id}>
        {label}
      </Label>
      <div id={`${id}-about`} hidden={!hint && !error}>
        {hint && <Muted as="div">{hint}</Muted>}
        {error && <Problem>{error.message}</Problem>}
      </div>
      {children({ ...register(name, rules), id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-about` })}
    </Stack>
  );
}

export function TextField({ name, label, hint, rules, ...input }: FieldProps & ComponentProps<'input'>): ReactElement {
  return <Field {...{ name, label, hint, rules }}>{(control) => <Input {...control} {...input} />}</Field>;
}

export function TextAreaField({ rows = 3, ...field }: FieldProps & { rows?: number }): ReactElement {
  return <Field {...field}>{(control) => <TextArea rows={rows} {...control} />}</Field>;
}

export function SelectField({ options, ...field }: FieldProps & { options: Option[] }): ReactElement {
  const choices = options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
  return <Field {...field}>{(control) => <Select {...control}>{choices}</Select>}</Field>;
}

function Caption({ label, hint }: Omit<Option, 'value'>): ReactElement {
  return (
    <Row as="span" $gap={0} style={{ columnGap: space(2) }}>
      {label}
      {hint && <Muted as="span">{hint}</Muted>}
    </Row>
  );
}

export function RadioField({ options, ...field }: FieldProps & { options: Option[] }): ReactElement {
  return (
    <Field isGroup {...field}>
      {({ id: _id, 'aria-invalid': _invalid, ...control }) =>
        options.map(({ value, ...caption }) => (
          <Choice key={value}>
            <input type="radio" value={value} {...control} />
            <Caption {...caption} />
          </Choice>
        ))
      }
    </Field>
  );
}

export function CheckboxField({
  name,
  value,
  ...caption
}: Omit<Option, 'value'> & { name: string; value?: string }): ReactElement {
  return (
    <Choice>
      <input type="checkbox" value={value} {...useFormContext().register(name)} />
      <Caption {...caption} />
    </Choice>
  );
}

/** Holds the list of the ticked values. It needs two options or more. */
export function CheckboxGroup({
  name,
  label,
  options,
}: Pick<FieldProps, 'name' | 'label'> & { options: Option[] }): ReactElement {
  return (
    <Stack as="fieldset" $gap={1}>
      <Label as="legend" style={{ marginBottom: space(1) }}>
        {label}
      </Label>
      {options.map((option) => (
        <CheckboxField key={option.value} name={name} {...option} />
      ))}
    </Stack>
  );
}

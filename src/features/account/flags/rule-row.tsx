import type { ReactElement, ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { styled } from 'styled-components';
import { FLAG_LEVELS, LEVEL_LABELS } from '#contract/rules/flags';
import { Select } from '#src/ui/controls';
import { Muted } from '#src/ui/layout';
import { media, space } from '#src/ui/theme';

const Rule = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space(2)};
  > :first-child {
    flex: 1 1 ${space(50)};
  }
  > input,
  > select {
    width: ${space(37)};
  }
  > input[type='number'] {
    width: ${space(20)};
  }
  ${media.phone} {
    > :first-child {
      flex-basis: 100%;
    }
    > select {
      flex: 1 1 auto;
      width: auto;
    }
  }
`;

export function RuleRow({
  name,
  hint,
  children,
  below,
}: {
  name: string;
  hint?: string;
  children: ReactNode;
  below?: ReactNode;
}): ReactElement {
  return (
    <li>
      <Rule>
        <div>
          <strong>{name}</strong>
          {hint && <Muted>{hint}</Muted>}
        </div>
        {children}
      </Rule>
      {below}
    </li>
  );
}

/** `prefix` stands before each level, to tell two of these apart. */
export function LevelSelect({
  field,
  label,
  prefix = '',
}: {
  field: string;
  label: string;
  prefix?: string;
}): ReactElement {
  const inWords = (level: string): string => (prefix ? `${prefix}: ${level.toLowerCase()}` : level);
  return (
    <Select aria-label={label} {...useFormContext().register(field)}>
      <option value="off">{inWords('No flag')}</option>
      {FLAG_LEVELS.map((level) => (
        <option key={level} value={level}>
          {inWords(LEVEL_LABELS[level])}
        </option>
      ))}
    </Select>
  );
}

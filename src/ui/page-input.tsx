import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Input } from './controls';
import { followValue } from './follow-value';
import { Muted } from './layout';
import { space } from './theme';

const Line = styled(Muted)`
  display: flex;
  align-items: center;
  gap: ${space(1.5)};
  white-space: nowrap;
  input {
    width: ${space(13)};
    height: ${space(7)};
    min-height: 0;
    padding: 0;
    text-align: center;
  }
`;

/** Clamps what is typed to the pages there are, and ignores anything but a number. */
export function PageInput({
  page,
  pageCount,
  onChange,
}: {
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}): ReactElement {
  const commit = (input: HTMLInputElement): void => {
    const typed = /^-?\d+$/.test(input.value.trim()) ? Math.min(Math.max(Number(input.value), 1), pageCount) : page;
    input.value = String(typed);
    if (typed !== page) onChange(typed);
  };
  return (
    <Line as="label">
      Page
      <Input
        ref={followValue(String(page))}
        inputMode="numeric"
        onBlur={({ currentTarget }) => commit(currentTarget)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
      />
      of {pageCount}
    </Line>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Muted } from './layout';
import { TabRow } from './tabs';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  current: Value | undefined;
  textOf?: (value: Value) => ReactNode;
  countOf?: (value: Value) => number | undefined;
  onChoose: (value: Value) => void;
}

/** Tabs that choose what one list shows. */
export function TabButtons<Value extends string>({
  label,
  values,
  current,
  textOf,
  countOf,
  onChoose,
}: Props<Value>): ReactElement {
  return (
    <TabRow as="nav" aria-label={label}>
      {values.map((value) => (
        <button key={value} type="button" aria-current={value === current && 'page'} onClick={() => onChoose(value)}>
          {textOf?.(value) ?? value} {countOf && <Muted as="span">{countOf(value)?.toLocaleString('en')}</Muted>}
        </button>
      ))}
    </TabRow>
  );
}

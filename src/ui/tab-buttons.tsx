import type { ReactElement, ReactNode } from 'react';
import { TabRow } from './tabs';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  current: Value | undefined;
  textOf?: (value: Value) => ReactNode;
  onChoose: (value: Value) => void;
}

/** Tabs that choose what one list shows. */
export function TabButtons<Value extends string>({
  label,
  values,
  current,
  textOf,
  onChoose,
}: Props<Value>): ReactElement {
  return (
    <TabRow as="nav" aria-label={label}>
      {values.map((value) => (
        <button key={value} type="button" aria-current={value === current && 'page'} onClick={() => onChoose(value)}>
          {textOf?.(value) ?? value}
        </button>
      ))}
    </TabRow>
  );
}

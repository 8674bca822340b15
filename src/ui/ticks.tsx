import type { ReactElement } from 'react';
import { Checkbox } from './controls';
import type { Picking } from './use-selection';

type OnPick = (picking: Picking) => void;

interface RowProps {
  rowKey: string;
  name: string;
  isSelected: boolean;
  onPick: OnPick;
}

export function RowTick({ rowKey, name, isSelected, onPick }: RowProps): ReactElement {
  return (
    <Checkbox
      name="tick"
      aria-label={`Select ${name}`}
      checked={isSelected}
      onChange={({ nativeEvent }) => onPick({ key: rowKey, isRange: (nativeEvent as MouseEvent).shiftKey })}
    />
  );
}

interface AllProps {
  keys: string[];
  selectedCount: number;
  /** Absent where a visible label names it. */
  label?: string;
  onPick: OnPick;
}

/** Selects every row, or none if any is selected. */
export function AllTick({ keys, selectedCount, label, onPick }: AllProps): ReactElement {
  const isSome = selectedCount > 0;
  const isAll = isSome && selectedCount === keys.length;
  return (
    <Checkbox
      aria-label={label}
      checked={isAll}
      ref={(input) => {
        if (input) input.indeterminate = isSome && !isAll;
      }}
      onChange={() => onPick(isSome ? [] : keys)}
    />
  );
}

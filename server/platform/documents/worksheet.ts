/** Text is always written as text, so that none can become a formula. A `day` is YYYY-MM-DD. */
export type SheetValue = string | number | { day: string } | null;

export interface SheetColumn<Row> {
  heading: string;
  /** In characters. */
  width: number;
  value: (row: Row) => SheetValue;
}

export interface Worksheet {
  name: string;
  columns: Omit<SheetColumn<never>, 'value'>[];
  rows: SheetValue[][];
  /** How many stay in view on scrolling sideways: the first, unless given. */
  frozenColumns?: number;
}

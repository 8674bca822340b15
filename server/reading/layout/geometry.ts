/** In points, from the top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

export const turnSize = (size: Size, turns: number): Size =>
  turns % 2 ? { width: size.height, height: size.width } : size;

/** Where a box ends up when its page, of the size given, makes that many quarter turns clockwise. */
export function turnBox(box: Box, { width, height }: Size, turns: number): Box {
  const { left, top, right, bottom } = box;
  switch (turns & 3) {
    case 1:
      return { left: height - bottom, top: left, right: height - top, bottom: right };
    case 2:
      return { left: width - right, top: height - bottom, right: width - left, bottom: height - top };
    case 3:
      return { left: top, top: width - right, right: bottom, bottom: width - left };
    default:
      return box;
  }
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).toSorted()[Math.min(Math.floor(values.length * share), values.length - 1)] ?? 0;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** Splits a list into runs, starting a new one wherever an item does not belong with the run before it. */
export function runsOf<Item>(items: Item[], belongs: (item: Item, last: Item, run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] = [];
  for (const item of items) {
    const last = run.at(-1);
    if (last !== undefined && belongs(item, last, run)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}

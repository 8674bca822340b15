type Run<Item> = [Item, ...Item[]];

/** Splits a list into runs, starting a new one wherever an item does not belong with the run before it. */
export function runsOf<Item>(items: Item[], belongs: (item: Item, last: Item, run: Run<Item>) => boolean): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(item, run.at(-1) ?? run[0], run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

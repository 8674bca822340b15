import { spellList } from './spell-list';

/** "page 4", or "pages 2–5 and 9". The numbers must be in order. */
export function formatPages(pages: number[]): string {
  const runs: number[][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === page - 1) run.push(page);
    else runs.push([page]);
  }
  const parts = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  return `${pages.length === 1 ? 'page' : 'pages'} ${spellList(parts)}`;
}

import type { MatchingPage } from '#contract/search';
import { getDpa } from '#server/features/dpas/store';
import type { Db } from '#server/platform/database/schema';
import { listPages } from './store';
import { findMarks } from './text/find-marks';
import { parseQuery } from './text/parse-query';
import { bestMark } from './text/snippet';

export async function listMatches(db: Db, accountId: string, dpaId: string, text: string): Promise<MatchingPage[]> {
  const dpa = await getDpa(db, accountId, dpaId);
  const query = parseQuery(text);
  if (!query) return [];
  const pages = new Map<number, MatchingPage>();
  for (const part of await listPages(db, accountId, dpa.id)) {
    const marks = findMarks(part.text, query);
    const best = bestMark(marks);
    if (!best) continue;
    const page = pages.get(part.page) ?? { page: part.page, spans: [], best: part.start + best.start };
    page.spans.push(...marks.map(({ start, end }) => ({ start: part.start + start, end: part.start + end })));
    pages.set(part.page, page);
  }
  return [...pages.values()];
}

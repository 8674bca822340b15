import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { MatchingPage } from '#contract/search';
import { useRead } from '#src/lib/queries';
import type { Focus } from './use-document-focus';

export interface Matches {
  txt: string;
  /** Absent until they have come. */
  pages: MatchingPage[] | undefined;
  hasFailed: boolean;
  /** The page that the address names. */
  page: number;
  goTo: (page: number) => void;
  clear: () => void;
}

/** Highlights the search in `?txt=`, unless a quote is being shown. Gives the focus with those highlights. */
export function useMatches(dpaId: string, focus: Focus | null): { focus: Focus | null; matches?: Matches } {
  const [params, setParams] = useSearchParams();
  const txt = params.get('txt') ?? '';
  const input = { dpa_id: dpaId, search_text: txt };
  const { data, isError } = useRead('/api/get_dpa_matches', input, { enabled: txt !== '', keepTrying: true });
  const pages = data?.pages;
  const marked = useMemo(() => {
    if (!pages || focus?.spans.length) return focus;
    const page = focus?.page ?? pages[0]?.page ?? 1;
    return { page, spans: pages.flatMap(({ spans }) => spans), at: pages.find((each) => each.page === page)?.best };
  }, [focus, pages]);

  function move(change: (next: URLSearchParams) => void): void {
    const next = new URLSearchParams(params);
    change(next);
    setParams(next, { replace: true, state: { keepsScroll: true } });
  }

  if (!txt) return { focus };
  return {
    focus: marked,
    matches: {
      txt,
      pages,
      hasFailed: isError,
      page: marked?.page ?? 1,
      goTo: (page) => move((next) => next.set('page', String(page))),
      clear: () => move((next) => next.delete('txt')),
    },
  };
}

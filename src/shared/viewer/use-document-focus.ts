import { useMemo } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { positiveInteger } from '#src/lib/use-list-params';

/** Where the document should be. Each new object scrolls it there, even to the same place. */
export interface Focus {
  page: number;
  spans: Span[];
}

interface Shown {
  evidence?: Evidence;
  isInFront?: boolean;
}

interface DocumentFocus {
  focus: Focus | null;
  shown?: Evidence;
  /** On a narrow screen, the document covers the panel. */
  front: 'panel' | 'document';
  /** Scrolls to a quote and highlights it, or without one just brings the document to the front. */
  show: (evidence?: Evidence) => void;
  /** The same, but a narrow screen keeps its panel. */
  follow: (evidence: Evidence) => void;
  showPanel: () => void;
}

/** The page lives in `?page=` and the highlight in the history entry, so a link or a reload comes back to it. */
export function useDocumentFocus(): DocumentFocus {
  const [params, setParams] = useSearchParams();
  const location = useLocation();
  const { evidence, isInFront } = (location.state ?? {}) as Shown;
  const page = positiveInteger(params.get('page'));
  const focus = useMemo(
    () => (page ? { page, spans: (location.state as Shown | null)?.evidence?.spans ?? [] } : null),
    [page, location],
  );

  function move(state: Shown): void {
    const next = new URLSearchParams(params);
    if (state.evidence) next.set('page', String(state.evidence.page));
    setParams(next, { replace: true, state: { ...state, keepsScroll: true } });
  }

  return {
    focus,
    shown: evidence,
    front: (isInFront ?? page !== undefined) ? 'document' : 'panel',
    show: (next = evidence) => move({ evidence: next, isInFront: true }),
    follow: (next) => move({ evidence: next, isInFront: false }),
    showPanel: () => move({ evidence, isInFront: false }),
  };
}

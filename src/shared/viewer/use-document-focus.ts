import { useMemo } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { positiveInteger } from '#src/lib/use-list-params';
import { NARROW } from '#src/ui/theme';

/** Where the document should be. Each new object scrolls it there, even to the same place. */
export interface Focus {
  page: number;
  spans: Span[];
  /** The place in the text to bring into view, if not the page's first highlight. */
  at?: number;
}

interface Shown {
  evidence?: Evidence;
  /** The text that the evidence stands in. */
  textId?: string | null;
  isInFront?: boolean;
  /** Whether going back in history uncovers the panel. */
  isCover?: boolean;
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
export function useDocumentFocus(textId: string | null): DocumentFocus {
  const [params, setParams] = useSearchParams();
  const [location, navigate] = [useLocation(), useNavigate()];
  const page = positiveInteger(params.get('page'));
  const { evidence, isInFront, isCover, focus } = useMemo(() => {
    const state = (location.state ?? {}) as Shown;
    const shown = state.textId === textId ? state.evidence : undefined;
    return { ...state, evidence: shown, focus: page ? { page, spans: shown?.spans ?? [] } : null };
  }, [location, page, textId]);

  function move(state: Shown): void {
    const next = new URLSearchParams(params);
    if (state.evidence) next.set('page', String(state.evidence.page));
    setParams(next, { replace: !state.isCover, state: { ...state, textId, keepsScroll: true } });
  }

  return {
    focus,
    shown: evidence,
    front: (isInFront ?? page !== undefined) ? 'document' : 'panel',
    show: (next = evidence) => move({ evidence: next, isInFront: true, isCover: window.matchMedia(NARROW).matches }),
    follow: (next) => move({ evidence: next, isInFront: false }),
    showPanel: () => (isCover ? void navigate(-1) : move({ evidence, isInFront: false })),
  };
}

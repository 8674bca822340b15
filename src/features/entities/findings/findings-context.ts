import { createContext, use } from 'react';
import type { CorrectionRecord, FindingId } from '#contract/corrections';
import type { Evidence, Findings } from '#contract/findings';

interface FindingsView {
  findings: Findings;
  corrections: CorrectionRecord[];
  /** The quote that the document is showing. */
  shown?: Evidence;
  show: (evidence: Evidence) => void;
  follow: (evidence: Evidence) => void;
  /** Absent for a user who may not correct. */
  correct?: (id: FindingId) => void;
}

export const FindingsContext = createContext<FindingsView | null>(null);

export function useFindings(): FindingsView {
  const view = use(FindingsContext);
  if (!view) throw new Error('A finding is shown outside the findings panel.');
  return view;
}

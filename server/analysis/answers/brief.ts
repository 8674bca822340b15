import type { CorrectionRecord } from '#contract/corrections';
import type { DocumentText, PageRange } from '#contract/document';
import type { Findings } from '#contract/findings';
import type { Question, Suggestion } from '#contract/questionnaire';

export type Source = Suggestion['sources'][number];

/** A suggestion before it is known to fit its question. */
export type Draft = Omit<Suggestion, 'engine'>;

export interface Paper {
  origin: Pick<Source, 'kind' | 'name' | 'record_id'>;
  document: DocumentText;
  range: PageRange | null;
  /** Marked to be used always, and so preferred. */
  isPinned?: boolean;
  listsSubprocessors?: boolean;
}

export interface Review {
  findings: Findings;
  corrections: CorrectionRecord[];
}

/** A question, with the documents that may speak to it. */
export interface Brief {
  question: Question;
  /** The name of the loop item that it is asked about, if any. */
  item: string;
  /** Which GDPR applies, and where the transfer in question goes, as far as they have been answered. */
  regime?: string;
  destination?: string;
  /** Whether the account handles the data for a customer, which decides the module of the standard clauses. */
  isProcessor: boolean;
  today: string;
  /** Without a review, it is analysed now. */
  dpa?: Paper & { review?: Review };
  /** The most trusted first. */
  papers: Paper[];
}

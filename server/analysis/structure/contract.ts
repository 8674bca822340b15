import type { DocumentText, Span } from '#contract/document';
import type { Language } from './grammar';

export type Side = 'controller' | 'processor';

/** A sentence, list item, table row or heading. Only `body` can bind anyone. */
export interface Statement {
  /** Its place in `Contract.statements`. */
  index: number;
  /** The place of its passage in `DocumentText.passages`. */
  passage: number;
  kind: 'body' | 'heading' | 'definition' | 'recital' | 'contents';
  /** Its own words, exactly. */
  text: string;
  span: Span;
  /** The lead-ins that it continues, outermost first: "The processor shall:" for "(c) delete the data". */
  leadIns: Statement[];
  /** Lead-ins and own words in lower case, without accents or punctuation, for cues. */
  plain: string;
  /** As `plain`, with the contract's own labels turned into CONTROLLER, PROCESSOR, SUBPROCESSOR, DATA and BREACH. */
  normal: string;
  /** As `normal`, without the lead-ins. */
  own: string;
  /** Where it lists things inline, as in "shall (a) …; (b) …": the normal form of each item after the opening words. */
  parts: string[];
  /** The normal form of the nearest heading, and of all headings above it. A table row's include the table's head. */
  heading: string;
  headings: string;
  /** The party that is its grammatical subject, and so owes the duty or holds the right. */
  actor: Side | 'both' | null;
  /** The subjects of all its clauses: both parties in "Customer answers requests, and Supplier shall assist". */
  subjects: Side[];
  isRow: boolean;
  inAnnex: boolean;
  /** Among the numbered clauses of printed standard contractual clauses; their annexes are not. */
  inScc: boolean;
}

export interface Contract {
  document: DocumentText;
  /** ISO 639-1, supported or not; null when it cannot be told. */
  detectedLanguage: string | null;
  /** The language that it was read in: English when the detected one is unsupported. */
  language: Language;
  statements: Statement[];
  /** What the contract calls each party, in lower case, such as "customer" or a company's short name. */
  labels: Record<Side, string[]>;
}

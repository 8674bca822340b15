import type { DocumentText, WordBox } from '#contract/document';
import type { Progress } from '#contract/dpas';

export interface Reading {
  document: DocumentText;
  /** For a PDF, each page's words in reading order; otherwise empty. */
  words: WordBox[][];
}

export interface ReadOptions {
  /** Called as scanned pages are recognised. */
  onProgress?: (progress: Progress) => void;
}

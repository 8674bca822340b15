import type { Page } from '#contract/document';
import type { Box, Size } from './geometry';

/** `left`, `right` and `baseline` are measured with the page turned so that the word stands upright. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  bold: boolean;
  link: boolean;
  /** The quarter turns clockwise, from the page as shown, that make the word upright. */
  turns: number;
  pageIndex: number;
  /** Its place in the order that the page was drawn in, which a scan does not have. */
  order?: number;
  /** On the page as shown. */
  box: Box;
}

/** What stands on one page of a PDF, from its text layer or from OCR. */
export interface Sheet {
  size: Size;
  source: Page['source'];
  isBlank?: boolean;
  words: Word[];
  /** The lines and boxes that may rule a table, on the page as shown. */
  shapes: Box[];
}

import { z } from 'zod';

/** A stretch of a document's `text`, in UTF-16 code units; `end` is exclusive. */
export const span = z.object({ start: z.int().min(0), end: z.int().min(0) });
export type Span = z.infer<typeof span>;

const passage = span.extend({
  kind: z.enum(['heading', 'paragraph', 'item', 'row']),
  level: z.int().describe('A heading’s rank or a list item’s depth, from 1. For a table’s first row 1; otherwise 0.'),
});
/** A heading, paragraph, list item or table row. It may run across pages. A row's cells are parted by tabs. */
export type Passage = z.infer<typeof passage>;

const page = span.extend({
  number: z.int().min(1),
  source: z.enum(['text', 'ocr', 'unread']),
  is_blank: z.boolean().optional().describe('An unread page on which nothing is drawn either, so it hides no wording.'),
  size: z.object({ width: z.number(), height: z.number() }).nullable().describe('In points; null unless a PDF.'),
});
export type Page = z.infer<typeof page>;

/** A word's start and end in the text, then its left, top, width and height as shares of the page as shown. */
export const wordBox = z.tuple([z.int(), z.int(), z.number(), z.number(), z.number(), z.number()]);
export type WordBox = z.infer<typeof wordBox>;

export const documentText = z.object({
  format: z.enum(['pdf', 'docx', 'html', 'markdown', 'text']),
  text: z.string().describe('Every passage in reading order, one to a line, without running headers and footers.'),
  passages: z.array(passage),
  pages: z.array(page),
  links: z.array(span).optional().describe('The words that link to something outside the document.'),
  notes: z.array(z.string()).describe('What a reader should know of how the file was read.'),
});
export type DocumentText = z.infer<typeof documentText>;

export const pageRange = z.object({ start_page: z.int().min(1), end_page: z.int().min(1) });
export type PageRange = z.infer<typeof pageRange>;

export const dpaPages = z.object({
  use_all_pages: z.boolean(),
  start_page: z.int().nullable(),
  end_page: z.int().nullable(),
  page_count: z.int().nullable(),
});
export type DpaPages = z.infer<typeof dpaPages>;

import { z } from 'zod';
import type { CallTable } from './call';
import { correctionRecord } from './corrections';
import { documentText, wordBox } from './document';
import { instant, recordId, status } from './fields';
import { clauseFinding, findings } from './findings';
import { flag } from './flags';
import { CLAUSE_IDS } from './rules/clauses';

const NO_PAGE = 'Enter a page number';
/** A form shows the first branch’s message in place of the union’s. */
const pageNumber = z
  .union(
    [
      z.number(NO_PAGE),
      z
        .string()
        .regex(/^\d{1,20}$/)
        .transform(Number),
    ],
    NO_PAGE,
  )
  .pipe(
    z
      .int('Enter a whole page number')
      .min(1, 'Pages are numbered from 1')
      .max(100_000, 'No document has so many pages'),
  )
  .meta({ examples: [1] });

export const pageChoice = z.discriminatedUnion('use_all_pages', [
  z.object({ use_all_pages: z.literal(true) }),
  z.object({ use_all_pages: z.literal(false).optional(), start_page: pageNumber, end_page: pageNumber }),
]);
export type PageChoice = z.infer<typeof pageChoice>;

const failure = z.object({ code: z.string(), message: z.string() });
export type Failure = z.infer<typeof failure>;

const progress = z.object({ done: z.int(), total: z.int() }).describe('Scanned pages recognised so far.');
export type Progress = z.infer<typeof progress>;

export const analysisState = z.object({ failure: failure.nullable(), progress: progress.nullable() });

const flaggedClause = clauseFinding.extend({ flag: flag.optional().describe('Only on the active DPA.') });

const dpaAnalysis = findings.partial().extend({
  clauses: z.record(z.enum(CLAUSE_IDS), flaggedClause).optional(),
  status: z.enum(['processing', 'done', 'failed']),
  entity_id: z.string(),
  dpa_id: z.string(),
  analysed_at: instant.nullable(),
  text_id: z.string().nullable().describe('The text that the quotes stand in.'),
  corrections: z.array(correctionRecord).describe('Applied to the findings already.'),
  review: z.object({ at: instant, by: z.string() }).nullable().describe('Who has marked this analysis as reviewed.'),
  ...analysisState.shape,
});
/** The findings are absent until a first run has ended. */
export type DpaAnalysis = z.infer<typeof dpaAnalysis>;

const one = z.object({ dpa_id: recordId('dpa') });

export const dpaCalls = {
  '/api/entity/get_dpa_analysis': {
    summary: 'Read the findings for an entity’s active DPA, or for another of its DPAs',
    access: 'read_only',
    input: z.object({ entity_id: recordId('entity'), dpa_id: recordId('dpa').optional() }),
    output: dpaAnalysis,
  },
  '/api/entity/mark_dpa_reviewed': {
    summary: 'Record that a person has checked a DPA’s findings, or take that back',
    access: 'user',
    input: one.extend({ reviewed: z.boolean().default(true) }),
    output: status('updated'),
  },
  '/api/get_dpa_file_link': {
    summary: 'Get a signed link to the original file, valid for 15 minutes',
    access: 'read_only',
    input: one,
    output: z.object({ url: z.string(), dpa_file_name: z.string() }),
  },
  '/api/get_dpa_text': {
    summary: 'Read a DPA’s text, with its passages and pages',
    access: 'read_only',
    input: one.extend({ text_id: recordId('file').optional().describe('An analysis’s text. The file’s, if absent.') }),
    output: documentText,
  },
  '/api/get_dpa_page_words': {
    summary: 'Read where each word stands on one page of a PDF',
    access: 'read_only',
    input: one.extend({ page: pageNumber }),
    output: z.object({ words: z.array(wordBox) }),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { pageChoice } from './dpas';
import { ofEntity } from './entities';
import { country, instant, line, lines, recordId, status } from './fields';
import { evidence } from './findings';

const MAX_PASTED_CHARACTERS = 1_000_000;

export const pastedText = z.object({
  text_specified_dpa_text: lines(MAX_PASTED_CHARACTERS).min(1, 'Paste the text of the DPA'),
});

const run = z.object({
  analysis_id: z.string(),
  dpa_id: z.string(),
  dpa_file_name: z.string(),
  analysed_at: instant,
  specified_dpa_text: z.boolean(),
  start_page: z.int().nullable(),
  end_page: z.int().nullable(),
});
export type Run = z.infer<typeof run>;

const side = z.object({ answer: z.string(), evidence: z.array(evidence) });
const difference = z.object({ finding: z.string(), name: z.string(), before: side, after: side });
export type Difference = z.infer<typeof difference>;

const typedPlace = z.object({
  country: country.nullable(),
  region: line().nullable().optional(),
  other: line().nullable().optional().describe('For what no country describes, such as a body of arbitration rules.'),
});

const ofDpa = ofEntity.extend({ dpa_id: recordId('dpa').optional().describe('The active DPA, if absent.') });
const namedDpa = ofEntity.extend({ dpa_id: recordId('dpa') });

/** Running the analysis again, on other pages, other text or a new version, and comparing the outcomes. */
export const runCalls = {
  '/api/entity/update_re_run': {
    summary: 'Analyse a DPA’s file again, whole or in part',
    access: 'user',
    input: z.discriminatedUnion('use_all_pages', [
      ofDpa.extend(pageChoice.options[0].shape),
      ofDpa.extend(pageChoice.options[1].shape),
    ]),
    output: status('updated'),
  },
  '/api/update_dpa': {
    summary: 'Analyse a DPA again, with the pages or text that it has',
    access: 'user',
    input: ofDpa,
    output: status('updated'),
  },
  '/api/entity/upload_specified_dpa_text': {
    summary: 'Analyse pasted text in place of a DPA’s file, which is kept',
    access: 'user',
    input: ofDpa.extend(pastedText.shape),
    output: status('updated'),
  },
  '/api/entity/upload_updated_dpa': {
    summary: 'Add a new version of an entity’s DPA',
    access: 'user',
    file: 'dpa1',
    input: ofEntity.extend({
      set_as_active_dpa: z
        .enum(['true', 'false'])
        .default('true')
        .describe('Takes effect once the file has been analysed.'),
    }),
    output: status('success').extend({ dpa_id: z.string() }),
  },
  '/api/entity/update_dpa_info': {
    summary: 'Make a DPA the entity’s active one, or set its governing law or jurisdiction',
    access: 'user',
    input: z.discriminatedUnion('field_to_update', [
      namedDpa.extend({ field_to_update: z.literal('set_as_active_dpa'), update_data: z.literal(true).optional() }),
      namedDpa.extend({
        field_to_update: z.enum(['governing_law', 'jurisdiction']),
        update_data: typedPlace,
        previous_data: typedPlace.optional().describe('The place last seen. If it has changed since: 409.'),
      }),
      namedDpa.extend({
        field_to_update: z.enum(['country', 'jurisdiction_country']),
        update_data: z.union([country.nullable(), z.literal('')], 'Use a three-letter country code such as DEU, or EU'),
      }),
      namedDpa.extend({
        field_to_update: z.enum([
          'region',
          'governing_law_region',
          'other',
          'jurisdiction_region',
          'jurisdiction_other',
        ]),
        update_data: line().nullable(),
      }),
    ]),
    output: status('updated'),
  },
  '/api/entity/delete_dpa': {
    summary: 'Delete one version of a DPA for good, with its findings',
    access: 'admin',
    input: namedDpa,
    output: status('deleted'),
  },
  '/api/entity/get_dpa_runs': {
    summary: 'List every analysis of an entity’s DPAs, newest first',
    access: 'read_only',
    input: ofEntity,
    output: z.object({ runs: z.array(run) }),
  },
  '/api/entity/compare_dpa_runs': {
    summary: 'List the findings whose answer or wording differs between two analyses, before corrections',
    access: 'read_only',
    input: z.object({ before_id: recordId('analysis'), after_id: recordId('analysis') }),
    output: z.object({ differences: z.array(difference) }),
  },
} as const satisfies CallTable;

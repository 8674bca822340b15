import { z } from 'zod';
import type { CallTable } from './call';
import { span } from './document';
import { calendarDate, country, instant, line, lines, recordId, requiredLine, status } from './fields';
import { clauseStatus, evidence, partyRole, period, transferToolId } from './findings';
import { CLAUSE_IDS } from './rules/clauses';
import { TEXT_INSIGHT_IDS } from './rules/insights';

export const correction = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('clause'),
    finding: z.enum(CLAUSE_IDS),
    status: clauseStatus,
    present: z
      .array(z.string().max(1))
      .max(10)
      .optional()
      .describe('For a partial clause, the letters of the elements that are there. Those found, if absent.'),
  }),
  z.object({
    kind: z.literal('insight'),
    finding: z.enum(TEXT_INSIGHT_IDS),
    value: z.boolean(),
    time_period: period.nullable(),
    objection_period: period.nullish().describe('Left as it was, if absent.'),
    backup_period: period.nullish().describe('Left as it was, if absent.'),
  }),
  z.object({
    kind: z.literal('date'),
    finding: z.enum(['effective_date', 'version_date']),
    date: calendarDate.nullable(),
  }),
  z.object({
    kind: z.literal('place'),
    finding: z.enum(['governing_law', 'jurisdiction', 'scc_governing_law', 'scc_jurisdiction']),
    country: country.nullable(),
    region: line().nullable(),
    other: line().nullish(),
    follows_main_agreement: z.boolean(),
  }),
  z.object({
    kind: z.literal('parties'),
    finding: z.literal('parties'),
    parties: z.array(z.object({ name: requiredLine('Enter the party’s name'), role: partyRole.nullable() })).max(20),
  }),
  z.object({ kind: z.literal('tools'), finding: z.literal('transfer_tools'), tools: z.array(transferToolId).max(20) }),
]);
export type Correction = z.infer<typeof correction>;
export type FindingId = Correction['finding'];

const findingId = z.union(correction.options.map(({ shape }) => shape.finding));

export const correctionReason = lines(1000).min(1, 'Give your reason');

export const correctionRecord = z.object({
  finding: findingId,
  reason: z.string(),
  evidence: evidence.nullable(),
  by: z.string(),
  at: instant,
  overrides: z.string().nullable().describe('What the latest analysis says instead; null when it agrees.'),
});
export type CorrectionRecord = z.infer<typeof correctionRecord>;

const ofDpa = z.object({ entity_id: recordId('entity'), dpa_id: recordId('dpa').optional() });

export const correctionCalls = {
  '/api/entity/correct_finding': {
    summary: 'Confirm or override a status, period or fact. It outlives every re-run',
    access: 'user',
    input: ofDpa.extend({
      correction,
      reason: correctionReason,
      passage: span
        .optional()
        .describe('The evidence, as a stretch of the analysed text. Without it, any earlier one stays.'),
      previous_at: instant
        .nullish()
        .describe('When the correction last seen was made; null for none. If it has changed since: 409.'),
    }),
    output: status('updated'),
  },
  '/api/entity/remove_correction': {
    summary: 'Withdraw a correction, so that the analysis stands again',
    access: 'user',
    input: ofDpa.extend({ finding: findingId }),
    output: status('deleted'),
  },
} as const satisfies CallTable;

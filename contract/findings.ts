import { z } from 'zod';
import { pageRange, span } from './document';
import { CLAUSE_IDS } from './rules/clauses';
import { TEXT_INSIGHT_IDS } from './rules/insights';

export const evidence = z.object({
  quote: z.string().describe('At most 1,000 characters of the contract’s exact words, with … where it skips some.'),
  page: z.int().describe('The page on which the quote begins.'),
  spans: z.array(span).describe('Where each piece of the quote stands in the document’s text.'),
});
export type Evidence = z.infer<typeof evidence>;

const remark = z.object({ text: z.string(), evidence: z.array(evidence) });
export type Remark = z.infer<typeof remark>;

const confidence = z.number().min(0).max(1);

export const clauseStatus = z.enum(['met', 'partial', 'missing', 'not_assessed']);
export type ClauseStatus = z.infer<typeof clauseStatus>;

export const clauseFinding = z.object({
  status: clauseStatus,
  elements: z.record(z.string(), z.boolean()),
  tags: z.array(z.enum(['scc_only', 'scc_by_reference', 'external_reference', 'conflict'])),
  evidence: z
    .array(evidence.extend({ element: z.string().nullable().describe('Null for wording that only comes close.') }))
    .describe('The best comes first.'),
  downgrades: z.array(remark).describe('Wording that holds the clause at partial.'),
  notes: z.array(remark).describe('Points for negotiation; they never change the status.'),
  reason: z.string().nullable().describe('Why the clause was not assessed.'),
  confidence,
  disagreement: z
    .object({ status: clauseStatus, elements: z.record(z.string(), z.boolean()), evidence: z.array(evidence) })
    .optional()
    .describe('The language model’s answer, where it differs and no person has settled it.'),
});
export type ClauseFinding = z.infer<typeof clauseFinding>;

export const period = z.object({
  amount: z.number('Enter the period as a number').positive('Enter a period above zero'),
  unit: z.enum(['hours', 'days', 'business_days', 'weeks', 'months', 'years']),
});
export type Period = z.infer<typeof period>;

const timePeriod = period.extend({ trigger: z.string().nullable(), quote: z.string() });
export type TimePeriod = z.infer<typeof timePeriod>;

const insightFinding = z.object({
  value: z.boolean().nullable().describe('Null when not assessed.'),
  time_period: timePeriod.nullable(),
  objection_period: timePeriod.optional(),
  backup_period: timePeriod.optional(),
  tags: z.array(z.enum(['soft', 'conflict', 'backup_only', 'scc_only'])),
  details: z.array(z.object({ label: z.string(), value: z.string() })).describe('Such as the laws named, or a cap.'),
  evidence: z.array(evidence),
  disagreement: z
    .object({ value: z.boolean(), time_period: timePeriod.nullable(), evidence: z.array(evidence) })
    .optional()
    .describe('The language model’s answer, where it differs and no person has settled it.'),
});
export type InsightFinding = z.infer<typeof insightFinding>;

const quoted = z.object({ evidence: z.array(evidence) });

export const partyRole = z.enum([
  'controller',
  'processor',
  'sub_processor',
  'independent_controller',
  'joint_controller',
]);

const party = quoted.extend({
  name: z.string().nullable(),
  label: z.string().nullable().describe('What the contract calls the party.'),
  address: z.string().nullable(),
  role: partyRole.nullable(),
});
export type Party = z.infer<typeof party>;

const statedDate = quoted.extend({
  date: z.iso.date().nullable(),
  candidates: z.array(z.iso.date()).describe('The readings of an ambiguous date, which then stays null.'),
});
export type StatedDate = z.infer<typeof statedDate>;

const place = quoted.extend({
  country: z.string().nullable().describe('ISO 3166-1 alpha-3, or EU.'),
  region: z.string().nullable(),
  other: z.string().nullish().describe('What a person entered in place of a country.'),
  follows_main_agreement: z.boolean(),
});
export type Place = z.infer<typeof place>;

export const transferToolId = z.enum([
  'scc_2021',
  'scc_old',
  'scc_unspecified',
  'scc_article_28',
  'uk_addendum',
  'uk_idta',
  'dpf',
  'privacy_shield',
  'safe_harbor',
  'bcr',
]);

const transferTool = quoted.extend({
  tool: transferToolId,
  modules: z.array(z.int()),
});
export type TransferTool = z.infer<typeof transferTool>;

const dpaInfo = z.object({
  parties: z.array(party),
  effective_date: statedDate,
  version_date: statedDate,
  governing_law: place,
  jurisdiction: place.extend({ exclusive: z.boolean().nullable(), arbitration: z.boolean() }),
  scc_governing_law: place,
  scc_jurisdiction: place,
  transfer_tools: z.array(transferTool),
});
export type DpaInfo = z.infer<typeof dpaInfo>;

const modelUse = z.object({
  name: z.string(),
  outcome: z
    .enum(['compared', 'used', 'failed'])
    .describe('With `used` the clauses and insights are the model’s; otherwise the built-in engine’s.'),
  failure: z.string().nullable(),
  dropped_claims: z.int().describe('How many of the model’s claims the text did not bear out.'),
});
export type ModelUse = z.infer<typeof modelUse>;

export const findings = z.object({
  is_dpa: z.boolean(),
  language: z.string().nullable().describe('ISO 639-1; null when it cannot be told.'),
  pages: z.int(),
  unread_pages: z.array(z.int()),
  suggested_range: pageRange.nullable().describe('Where the DPA stands, when it is part of a longer contract.'),
  confidence,
  clauses: z.record(z.enum(CLAUSE_IDS), clauseFinding),
  insights: z.record(z.enum(TEXT_INSIGHT_IDS), insightFinding),
  dpa_info: dpaInfo,
  model: modelUse.optional().describe('Absent unless a language model was asked.'),
});
export type Findings = z.infer<typeof findings>;

import { z } from 'zod';
import type { CallTable } from './call';
import { calendarDate, line, nothing, paging, recordId, status } from './fields';
import { ROLES } from './rules/roles';
import { DESTINATIONS, HR_DATA, LAWS, REGIMES, STATUS_IDS, TOOL_IDS, type HrData } from './rules/transfers';

const destination = z
  .enum(DESTINATIONS, 'Choose a destination')
  .describe('A three-letter country code, EU, EPO, ORG or XXX.');
const tool = z.enum(TOOL_IDS);

export const transferFields = z.object({
  destination,
  recipient: line(),
  regime: z.enum(REGIMES).describe('The law under which the data leaves.'),
  tool,
  fallback: tool.describe('What the transfer rests on where the first tool fails.'),
  date_checked: calendarDate.nullable(),
  uk_addendum: z.boolean().describe('The SCCs come with the UK Addendum.'),
  uk_extension: z.boolean().describe('The Data Privacy Framework certification has the UK Extension.'),
  certified_until: calendarDate.nullable(),
  hr_data: z.enum(Object.keys(HR_DATA) as HrData[]),
  assessment_id: recordId('assessment').nullable(),
  assessment_reference: line().describe('Where an assessment made outside Proviso is kept.'),
});
export type TransferFields = z.infer<typeof transferFields>;

/** Without a `regime`, the account's applies. */
export const newTransfer = transferFields.partial().required({ destination: true });
export type NewTransfer = z.infer<typeof newTransfer>;

const problem = z.object({ kind: z.enum(['no_valid_tool', 'assessment_missing', 'check_due']), reason: z.string() });
export type TransferProblem = z.infer<typeof problem>;

const verdict = z.object({
  status: z.enum(STATUS_IDS),
  relies_on: z.array(tool).describe('The valid tools that it rests on today.'),
  problems: z.array(problem),
});
export type Verdict = z.infer<typeof verdict>;

export const transfer = transferFields.extend({
  ...verdict.shape,
  transfer_id: z.string().nullable().describe('Null for a destination that only the text of `countries` names.'),
  assessment_name: z.string().nullable(),
});
export type Transfer = z.infer<typeof transfer>;

const listedTransfer = transfer.extend({
  ropa_id: z.string(),
  record_name: z.string(),
  user_role: z.enum(ROLES).describe('The record’s.'),
  entity_id: z.string().nullable().describe('Set where the record is an entity’s.'),
});
export type ListedTransfer = z.infer<typeof listedTransfer>;

const transferQuery = z.object({
  ...paging,
  destination: destination.optional(),
  status: z.enum(STATUS_IDS).optional(),
});

export const destinationCount = z.object({ destination: z.string(), transfers: z.int(), without_valid_tool: z.int() });
export type DestinationCount = z.infer<typeof destinationCount>;

export const decision = z.object({
  destination,
  adopted: calendarDate.nullable(),
  expires: calendarDate.nullable().describe('The last day on which it applies.'),
  limit: line().describe('Whom it covers, if not every recipient.'),
});
export type Decision = z.infer<typeof decision>;

const list = z.object({ as_of: calendarDate, decisions: z.array(decision), is_edited: z.boolean() });
const adequacy = z.object({
  regime: z.enum(REGIMES).describe('The law of a transfer that states none.'),
  lists: z.object({ eu: list, uk: list }),
});
export type Adequacy = z.infer<typeof adequacy>;
export type AdequacyList = z.infer<typeof list>;

const law = z.enum(LAWS);
const adequacyChange = z.discriminatedUnion('function', [
  z.object({
    function: z.literal('set_decision'),
    law,
    decision,
    previous_data: decision
      .nullable()
      .optional()
      .describe('The decision last seen, or null for none. If it has changed since: 409.'),
  }),
  z.object({ function: z.literal('remove_decision'), law, destination }),
  z.object({ function: z.literal('mark_checked'), law }),
  z.object({ function: z.literal('reset'), law }),
  z.object({ function: z.literal('set_regime'), regime: z.enum(REGIMES) }),
]);
export type AdequacyChange = z.infer<typeof adequacyChange>;

const ofTransfer = z.object({ transfer_id: recordId('transfer') });

export const transferCalls = {
  '/api/ropa/get_transfers': {
    summary: 'List the register’s transfers, the worst first',
    access: 'read_only',
    input: transferQuery,
    output: z.object({
      transfers: z.array(listedTransfer),
      total: z.int(),
      destinations: z.array(destinationCount).describe('Of all transfers, whatever the filter.'),
    }),
  },
  '/api/ropa/new_transfer': {
    summary: 'Add a transfer to a custom record or an entity’s',
    access: 'user',
    input: z.object({ ropa_id: recordId('ropa'), transfer: newTransfer }),
    output: status('success').extend({ transfer_id: z.string() }),
  },
  '/api/ropa/update_transfer': {
    summary: 'Change a transfer',
    access: 'user',
    input: ofTransfer.extend({
      update_data: transferFields.partial(),
      previous_data: transferFields
        .partial()
        .optional()
        .describe('The values last seen. If one has changed since: 409.'),
    }),
    output: status('updated'),
  },
  '/api/ropa/delete_transfer': {
    summary: 'Remove a transfer',
    access: 'user',
    input: ofTransfer,
    output: status('deleted'),
  },
  '/api/ropa/assess_transfer': {
    summary: 'Start a transfer risk assessment with what the record already says, or find the one that was started',
    access: 'user',
    input: ofTransfer,
    output: z.object({ dpia_id: z.string() }),
  },
  '/api/ropa/get_adequacy': {
    summary: 'Read the EU’s and the UK’s adequacy lists',
    access: 'read_only',
    input: nothing,
    output: adequacy,
  },
  '/api/ropa/edit_adequacy': {
    summary: 'Change an adequacy list, mark it as checked today, or set the account’s usual law',
    access: 'admin',
    input: adequacyChange,
    output: status('updated'),
  },
} as const satisfies CallTable;

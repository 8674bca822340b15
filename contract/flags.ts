import { z } from 'zod';
import type { CallTable } from './call';
import { ofEntity } from './entities';
import { calendarDate, instant, lines, recordId, status } from './fields';
import { ENTITY_LIST_IDS } from './rules/action-items';
import { CLAUSE_IDS } from './rules/clauses';
import { CLEAR_REASONS, FLAG_LEVELS, FLAG_TYPES } from './rules/flags';

export const flagLevel = z.enum(FLAG_LEVELS);
const flagType = z.enum(FLAG_TYPES);

export const flag = z.object({
  flag_id: z.string(),
  flag_type: flagType,
  item: z.string().describe('The setting that raised it: a clause, an insight or a rule on the DPA’s information.'),
  level: z.enum([...FLAG_LEVELS, 'cleared']),
  basis: z.enum(['law', 'preference']).describe('Whether the law requires otherwise, or the account prefers it.'),
  title: z.string(),
  detail: z.string(),
  date_cleared: instant.nullable(),
  clearing: z
    .object({
      reason: z.enum(CLEAR_REASONS).nullable(),
      note: z.string(),
      by: z.string(),
      until: calendarDate.nullable(),
    })
    .nullable()
    .describe('On an open flag, an acceptance that has run out.'),
});
export type Flag = z.infer<typeof flag>;

export const clearing = z.object({
  reason: z.enum(CLEAR_REASONS, 'Choose a reason'),
  note: lines(1000).default(''),
  accepted_until: calendarDate.nullish().describe('For risk_accepted: the last day, in UTC.'),
});
/** The screen asks for a reason. A program may give none, and the record then says so. */
const apiClearing = clearing.partial({ reason: true });
export type Clearing = z.infer<typeof apiClearing>;

const one = ofEntity.extend({ flag_id: recordId('flag'), flag_type: z.enum([...FLAG_TYPES, 'all']).optional() });

export const flagCalls = {
  '/api/entity/get_flags': {
    summary: 'List an entity’s flags, the most severe first, and the required clauses that its active DPA lacks',
    access: 'read_only',
    input: ofEntity,
    output: z.object({
      entity_flags: z.array(flag),
      missing_clauses: z.array(z.object({ clause_id: z.enum(CLAUSE_IDS), status: z.enum(['missing', 'partial']) })),
    }),
  },
  '/api/flags/clear': {
    summary: 'Clear a flag, until its cause changes or its acceptance runs out',
    access: 'user',
    input: one.extend(apiClearing.shape),
    output: status('success'),
  },
  '/api/flags/reopen': {
    summary: 'Open a cleared flag again',
    access: 'user',
    input: one,
    output: status('updated'),
  },
  '/api/flags/list_update': {
    summary: 'Evaluate every entity’s flags again. Each change does this by itself',
    access: 'user',
    input: z.object({ flag_list_to_update: z.enum([...ENTITY_LIST_IDS, ...FLAG_TYPES, 'all']) }),
    output: status('updated'),
    perMinute: 30,
  },
} as const satisfies CallTable;

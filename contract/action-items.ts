import { z } from 'zod';
import type { CallTable } from './call';
import { calendarDate, instant, line, lines, nothing, paging, recordId, status } from './fields';
import { namedEntity } from './notifications-recipients';
import { ENTITY_LIST_IDS, ITEM_KIND_IDS, ITEM_LIST_IDS } from './rules/action-items';
import { MAX_RECORDS_PER_PAGE } from './rules/limits';

const person = z.object({ user_id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

export const actionItem = z.object({
  key: z.string().describe('The same for as long as the item is open.'),
  kind: z.enum(ITEM_KIND_IDS),
  title: z.string(),
  detail: z.string(),
  link: z.string().describe('The screen on which to fix it.'),
  entity_id: z.string().nullable(),
  owner: person.nullable(),
  due_date: calendarDate.nullable().describe('The day that a person has set.'),
  due: z.string().nullable().describe('A day or an instant: the earlier of due_date and the item’s own deadline.'),
  due_now: z.boolean().describe('Owed without undue delay, since `due`.'),
  dismissal: z.object({ reason: z.string(), by: z.string(), at: instant }).nullable(),
});
export type ActionItem = z.infer<typeof actionItem>;

export const itemCounts = z.record(z.enum(ITEM_LIST_IDS), z.int()).describe('The open items of each list.');
export type ItemCounts = z.infer<typeof itemCounts>;

const itemQuery = z.object({
  list: z.enum(ITEM_LIST_IDS),
  dismissed: z.boolean().default(false),
  txt: line().optional().describe('Part of the title, in any case.'),
  ...paging,
});
export type ItemQuery = z.infer<typeof itemQuery>;

const ofItems = z.object({ keys: z.array(line(300)).min(1).max(MAX_RECORDS_PER_PAGE) });

const assignment = z.object({
  owner_id: recordId('user').nullish().describe('Null for nobody. Unchanged if absent.'),
  due_date: calendarDate.nullish().describe('Null for none. Unchanged if absent.'),
});
export type Assignment = z.infer<typeof assignment>;

export const dismissal = z.object({ reason: lines(1000).min(1, 'Say why this needs no action') });

export const actionItemCalls = {
  '/api/flags/list_get': {
    summary: 'List the active entities that have an open action item, by its kind',
    access: 'read_only',
    input: nothing,
    output: z.object({
      flag_lists: z.record(z.enum(ENTITY_LIST_IDS), z.array(namedEntity)),
      missing_role_list: z.array(namedEntity),
    }),
  },
  '/api/action_items/get_counts': {
    summary: 'Count the open action items, and list the people who can own one',
    access: 'read_only',
    input: nothing,
    output: z.object({ counts: itemCounts, people: z.array(person) }),
  },
  '/api/action_items/get_list': {
    summary: 'List the open or the dismissed action items of one list, the most pressing first',
    access: 'read_only',
    input: itemQuery,
    output: z.object({ items: z.array(actionItem), total: z.int() }),
  },
  '/api/action_items/assign': {
    summary: 'Give action items an owner or a due date',
    access: 'user',
    input: ofItems.extend(assignment.shape),
    output: status('updated'),
  },
  '/api/action_items/dismiss': {
    summary: 'Dismiss action items, until their cause changes',
    access: 'user',
    input: ofItems.extend(dismissal.shape),
    output: status('updated'),
  },
  '/api/action_items/reopen': {
    summary: 'Open dismissed action items again',
    access: 'user',
    input: ofItems,
    output: status('updated'),
  },
} as const satisfies CallTable;

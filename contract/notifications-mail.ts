import { z } from 'zod';
import type { CallTable } from './call';
import { exportedFile, instant, nothing, paging, recordId } from './fields';

const outboxEntry = z.object({ outbox_id: z.string(), date: instant, to: z.string(), subject: z.string() });
export type OutboxEntry = z.infer<typeof outboxEntry>;

export const mailCalls = {
  '/api/mail/get_status': {
    summary: 'Say how mail leaves this installation',
    access: 'read_only',
    input: nothing,
    output: z.object({
      has_mail_server: z.boolean(),
      sender: z.string(),
      links_are_local: z.boolean().describe('Whether the links in mail open on this machine alone.'),
    }),
  },
  '/api/mail/test_connection': {
    summary: 'Connect and sign in to the mail server, and give its reply. It sends nothing',
    access: 'admin',
    perMinute: 60,
    input: nothing,
    output: z.object({ connected: z.boolean(), reply: z.string() }),
  },
  '/api/mail/outbox_list': {
    summary: 'List the mail that was not delivered because no mail server is set, newest first',
    access: 'user',
    input: z.object({ ...paging, page: paging.page.default(1) }),
    output: z.object({ outbox: z.array(outboxEntry), total: z.int() }),
  },
  '/api/mail/outbox_get': {
    summary: 'Read a mail in the outbox, with its .eml file',
    access: 'user',
    input: z.object({ outbox_id: recordId('outbox_mail') }),
    output: outboxEntry.extend({ text: z.string(), file: exportedFile }),
  },
} as const satisfies CallTable;

import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import { email } from '#contract/fields';

const A_SENDER = 'must be one address, such as privacy@example.com or Example Ltd <privacy@example.com>';
const A_SERVER = 'must look like smtp://host:587 or smtps://user:password@host:465';

const sender = z
  .string()
  .transform((text) => addressparser(text, { flatten: true }))
  .pipe(z.tuple([z.object({ name: z.string(), address: z.string() })], A_SENDER))
  .transform(([only]) => only)
  .refine(({ address }) => email.safeParse(address).success || /^[^@\s]+@localhost$/.test(address), A_SENDER);

export const mailSettings = z.object({
  SMTP_URL: z.url({ protocol: /^smtps?$/, hostname: /./, error: A_SERVER }).optional(),
  MAIL_FROM: sender.optional(),
  MAIL_ALLOWED_SENDERS: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim().toLowerCase()))
    .refine(
      (list) => list.every((entry) => /^[^@\s]*@[^@\s]+$/.test(entry)),
      'must be addresses or @domains, parted by commas',
    )
    .default([]),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_REFRESH_TOKEN: z.string().optional(),
  SMTP_OAUTH_SCOPE: z.string().optional(),
});

type Given = z.infer<typeof mailSettings> & { SMTP_OAUTH_TOKEN_URL?: string };

/** Names the settings that others make necessary. */
export function checkMailSettings(given: Given, context: z.RefinementCtx): void {
  const complain = (name: keyof Given, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (given.SMTP_URL && !given.MAIL_FROM) complain('MAIL_FROM', 'must be set when SMTP_URL is');
  if (!given.SMTP_OAUTH_TOKEN_URL && !given.SMTP_OAUTH_CLIENT_ID) return;
  for (const name of ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'] as const) {
    if (!given[name]) complain(name, 'must be set to sign in with OAuth');
  }
  if (!/^smtps?:\/\/[^/]+@/.test(given.SMTP_URL ?? '')) complain('SMTP_URL', 'must name the mailbox to use OAuth');
}

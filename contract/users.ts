import { z } from 'zod';
import { accountUser } from './account';
import type { CallTable } from './call';
import { email, instant, line, newPassword, nothing, recordId, requiredLine, status } from './fields';
import { LINK_PURPOSES } from './rules/password-links';
import { USER_TYPES } from './rules/permissions';

const listedUser = accountUser.extend({
  waiting_for: z
    .enum(['invitation', 'reset', 'password_change'])
    .nullable()
    .describe('What the user has yet to act on: a link, or a generated password.'),
  link_expires: instant.nullable(),
});
export type ListedUser = z.infer<typeof listedUser>;

const wayIn = z.object({
  way_in: z
    .enum(['link', 'password'])
    .optional()
    .describe('A link to choose a password, or a generated one. Unless given: a link if `send_email` is set.'),
  send_email: z.boolean().optional().describe('Emails the link, if there is a mail server. Never a password.'),
});
export type WayIn = z.infer<typeof wayIn>;

const access = z.object({
  new_password: z.string().nullable().describe('The generated password. It cannot be read again.'),
  link: z.string().nullable().describe('For the caller to pass on, unless it was emailed. It cannot be read again.'),
  link_expires: instant.nullable(),
  email_sent: z.boolean(),
  email_error: z.string().nullable().describe('Why an email that was asked for was not sent.'),
});
export type Access = z.infer<typeof access>;

export const newUser = wayIn.extend({
  new_user_first_name: requiredLine('Enter a first name'),
  new_user_last_name: line(),
  new_user_email: email,
  new_user_type: z.enum(USER_TYPES),
  new_password: z
    .union([z.literal(''), newPassword])
    .nullish()
    .describe('Works at once, and takes the place of `way_in`.'),
});
export type NewUser = z.infer<typeof newUser>;

export const userDetails = z.object({
  first_name: requiredLine('Enter a first name'),
  last_name: line(),
  email,
  type: z.enum(USER_TYPES),
});

const successor = recordId('user')
  .optional()
  .describe('Who takes over the work of a user who can no longer do it. Unless given: the caller.');
const token = z.string().max(200);

export const userCalls = {
  '/api/users/get_all_users': {
    summary: 'List the account’s users',
    access: 'admin',
    input: nothing,
    output: z.object({ list_of_users: z.array(listedUser), sso_only: z.boolean() }),
  },
  '/api/users/check_existing_user_email': {
    summary: 'Check whether an address is taken, whatever its case',
    access: 'admin',
    perMinute: 120,
    input: z.object({ user_email_to_check: email }),
    output: z.object({ email_check: z.boolean().describe('True if a user has the address already.') }),
  },
  '/api/users/new_user': {
    summary: 'Add a user, of a type no higher than one’s own',
    access: 'admin',
    input: newUser,
    output: status('success').extend({ new_user_info: accountUser, ...access.shape }),
  },
  '/api/users/update_user': {
    summary: 'Change a user’s name, address or type',
    access: 'admin',
    input: z.object({
      user_id_to_update: recordId('user'),
      update_data: userDetails.partial(),
      previous_data: userDetails.partial().optional().describe('The values last seen. If one has changed since: 409.'),
      current_password: z.string().max(256).optional().describe('Needed to change one’s own address.'),
      hand_over_to: successor,
    }),
    output: status('updated').extend({ user_info: accountUser }),
  },
  '/api/users/reset_user_password': {
    summary: 'End a user’s password, sessions and links, and give them a new way in',
    access: 'admin',
    input: wayIn.extend({ user_id_to_reset: recordId('user') }),
    output: status('success').extend(access.shape),
  },
  '/api/users/delete_user': {
    summary: 'Remove a user, and hand over their work. Removing oneself takes `hand_over_to`',
    access: 'admin',
    input: z.object({ user_id_to_delete: recordId('user'), hand_over_to: successor }),
    output: status('deleted'),
  },
  '/api/users/transfer_ownership': {
    summary: 'Make a colleague an owner, and oneself an administrator',
    access: 'owner',
    input: z.object({ new_owner_id: recordId('user'), new_owner_email: email.describe('Theirs, as a confirmation.') }),
    output: status('updated'),
  },
  '/auth/forgot_password': {
    summary: 'Ask for a link by email. The reply is the same whether or not the address is known',
    access: 'public',
    perMinute: 30,
    input: z.object({ email }),
    output: status('success'),
  },
  '/auth/check_password_link': {
    summary: 'Say whom an invitation or password link is for, without using it up',
    access: 'public',
    perMinute: 60,
    input: z.object({ token }),
    output: z.object({ purpose: z.enum(LINK_PURPOSES), email: z.string(), account_name: z.string() }),
  },
  '/auth/set_password': {
    summary: 'Use an invitation or password link. It sets the password, and signs nobody in',
    access: 'public',
    perMinute: 60,
    input: z.object({ token, new_password: newPassword }),
    output: status('updated'),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { email, line, lines, newPassword, nothing, optionalEmail, requiredLine, status } from './fields';
import { CLAUSE_IDS } from './rules/clauses';
import { USER_TYPES } from './rules/permissions';

const accountUser = z.object({
  user_id: z.string(),
  user_display_name: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  type: z.enum(USER_TYPES),
});
export type AccountUser = z.infer<typeof accountUser>;

export const profile = z.object({ first_name: requiredLine('Enter your first name'), last_name: line() });

export const companyInfo = z.object({
  company_name: requiredLine('Enter your company’s name'),
  company_legal_name: line(),
  company_other_names: lines().describe('Trading names and group companies, one to a line.'),
  company_address: lines(),
  company_email: optionalEmail,
  company_phone_number: line(50),
  dpo_name: line(),
  dpo_contact: line(),
  representative_name: line(),
  representative_contact: line(),
});
export type CompanyInfo = z.infer<typeof companyInfo>;

export const newUser = z.object({
  new_user_first_name: requiredLine('Enter a first name'),
  new_user_last_name: line(),
  new_user_email: email,
  new_user_type: z.enum(USER_TYPES),
  new_password: z
    .union([z.literal(''), newPassword])
    .nullish()
    .describe('Without one, a password is generated that must be changed at first sign-in.'),
  send_email: z.boolean().optional(),
});
export type NewUser = z.infer<typeof newUser>;

export const accountCalls = {
  '/api/user/get_settings': {
    summary: 'Read one’s own settings',
    access: 'read_only',
    input: nothing,
    output: z.object({
      cache_data: z.boolean(),
      sso_only: z.boolean(),
      dpa_clauses_sort_order: z.array(z.object({ clause_id: z.enum(CLAUSE_IDS), required: z.boolean() })),
      settings: z.record(z.string(), z.unknown()),
    }),
  },
  '/api/user/get_user_info': {
    summary: 'Read one’s own profile',
    access: 'read_only',
    input: nothing,
    output: z.object({ user_info: accountUser }),
  },
  '/api/user/update_user_info': {
    summary: 'Change one’s own name or caching setting',
    access: 'read_only',
    input: z.object({ update_data: profile.extend({ cache_data: z.boolean() }).partial() }),
    output: status('updated').extend({ user_info: accountUser }),
  },
  '/api/account/company_info_get': {
    summary: 'Read the company’s details',
    access: 'read_only',
    input: nothing,
    output: z.object({ company_info: companyInfo }),
  },
  '/api/account/company_info_update': {
    summary: 'Change the company’s details',
    access: 'admin',
    input: z.object({
      update_data: companyInfo.partial(),
      previous_data: companyInfo.partial().optional().describe('The values last seen. If one has changed since: 409.'),
    }),
    output: status('updated').extend({ company_info: companyInfo }),
  },
  '/api/users/get_all_users': {
    summary: 'List the account’s users',
    access: 'admin',
    input: nothing,
    output: z.object({ list_of_users: z.array(accountUser), sso_only: z.boolean() }),
  },
  '/api/users/new_user': {
    summary: 'Add a user, of a type no higher than one’s own',
    access: 'admin',
    input: newUser,
    output: status('success').extend({
      new_user_info: accountUser,
      new_password: z.string().nullable().describe('The generated password. It cannot be read again.'),
      email_sent: z.boolean(),
    }),
  },
} as const satisfies CallTable;

import { z } from 'zod';
import type { CallTable } from './call';
import { line, lines, nothing, optionalEmail, requiredLine, status } from './fields';
import { CLAUSE_IDS } from './rules/clauses';
import { USER_TYPES } from './rules/permissions';

export const accountUser = z.object({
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

export const billingInfo = z.object({
  billing_name: line(),
  billing_contact: line(),
  billing_email: optionalEmail,
  billing_address: lines(),
  vat_number: line(50),
  purchase_order: line(50),
});
export type BillingInfo = z.infer<typeof billingInfo>;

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
  '/api/account/billing_get': {
    summary: 'Read the billing details',
    access: 'owner',
    input: nothing,
    output: z.object({ billing_info: billingInfo }),
  },
  '/api/account/billing_update': {
    summary: 'Change the billing details',
    access: 'owner',
    input: z.object({
      update_data: billingInfo.partial(),
      previous_data: billingInfo.partial().optional().describe('The values last seen. If one has changed since: 409.'),
    }),
    output: status('updated').extend({ billing_info: billingInfo }),
  },
} as const satisfies CallTable;

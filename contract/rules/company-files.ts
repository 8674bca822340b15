export const COMPANY_FILE_TYPES = [
  'acct_privacy_policy',
  'acct_toms',
  'acct_data_retention_policy',
  'acct_other',
] as const;
export type CompanyFileType = (typeof COMPANY_FILE_TYPES)[number];

export const COMPANY_FILE_LABELS: Record<CompanyFileType, string> = {
  acct_privacy_policy: 'Privacy policy',
  acct_toms: 'Security measures (TOMs)',
  acct_data_retention_policy: 'Data retention policy',
  acct_other: 'Other',
};

import { COUNTRY_CODES, countryName } from './countries';

export const LAWS = ['eu', 'uk'] as const;
export type Law = (typeof LAWS)[number];

export const REGIMES = [...LAWS, 'both'] as const;
export type Regime = (typeof REGIMES)[number];
export const REGIME_LABELS: Record<Regime, string> = { eu: 'EU GDPR', uk: 'UK GDPR', both: 'EU and UK GDPR' };

/** The destination of free text such as "worldwide". */
export const UNKNOWN_DESTINATION = 'XXX';

const OTHER_DESTINATIONS: Partial<Record<string, string>> = {
  XKX: 'Kosovo',
  EPO: 'European Patent Organisation',
  ORG: 'Another international organisation',
  [UNKNOWN_DESTINATION]: 'Country not identified',
};

export const DESTINATIONS = [...COUNTRY_CODES, ...Object.keys(OTHER_DESTINATIONS)];

export function destinationName(code: string): string {
  return OTHER_DESTINATIONS[code] ?? countryName(code);
}

export const TRANSFER_TOOLS = {
  '': 'No tool recorded',
  adequacy: 'Adequacy decision',
  dpf: 'Data Privacy Framework',
  scc_module_1: 'EU SCCs of 2021, module 1',
  scc_module_2: 'EU SCCs of 2021, module 2',
  scc_module_3: 'EU SCCs of 2021, module 3',
  scc_module_4: 'EU SCCs of 2021, module 4',
  scc: 'EU SCCs, module not stated',
  uk_idta: 'UK IDTA',
  bcr: 'Binding corporate rules',
  code: 'Approved code of conduct or certification',
  authorised: 'Clauses authorised by the authority',
  derogation: 'Derogation, Art. 49',
  scc_article_28: 'Article 28 SCCs (not a transfer tool)',
  scc_old: 'EU SCCs from before 2021 (repealed)',
  privacy_shield: 'Privacy Shield (invalid)',
  safe_harbor: 'Safe Harbor (invalid)',
} as const;
export type Tool = keyof typeof TRANSFER_TOOLS;
export const TOOL_IDS = Object.keys(TRANSFER_TOOLS) as Tool[];

export const isScc = (tool: Tool): boolean => tool === 'scc' || tool.startsWith('scc_module');

/** The safeguards of Article 46, which hold only together with an assessment of the destination's law. */
export const needsAssessment = (tool: Tool): boolean =>
  isScc(tool) || ['uk_idta', 'bcr', 'code', 'authorised'].includes(tool);

/** A Data Privacy Framework certification covers employees' data only if it says so. */
export const HR_DATA = {
  '': 'Not checked',
  none: 'No HR data is sent',
  covered: 'HR data is sent, and covered',
  not_covered: 'HR data is sent, but not covered',
} as const;
export type HrData = keyof typeof HR_DATA;

/** The worst first. */
export const TRANSFER_STATUSES = {
  no_valid_tool: 'No valid tool',
  assessment_missing: 'Assessment needed',
  check_due: 'Check due',
  covered: 'Covered',
  domestic: 'Not a restricted transfer',
} as const;
export type TransferStatus = keyof typeof TRANSFER_STATUSES;
export const STATUS_IDS = Object.keys(TRANSFER_STATUSES) as TransferStatus[];

/** These are also the headings of the exports' sheet of transfers. */
export const TRANSFER_LABELS = {
  destination: 'Destination',
  recipient: 'Recipient',
  regime: 'Law',
  tool: 'Transfer tool',
  fallback: 'Fallback',
  date_checked: 'Date checked',
  uk_addendum: 'UK Addendum',
  uk_extension: 'UK Extension',
  certified_until: 'Certified until',
  hr_data: 'HR data',
  assessment_reference: 'Assessment kept elsewhere',
} as const;

export const BLANK_TRANSFER = {
  recipient: '',
  tool: '',
  fallback: '',
  date_checked: null,
  uk_addendum: false,
  uk_extension: false,
  certified_until: null,
  hr_data: '',
  assessment_id: null,
  assessment_reference: '',
} as const;

import type { FindingId } from '#contract/corrections';
import type { HistoryEntry } from '#contract/entities';
import { calendarDate } from '#contract/fields';
import type { ClauseStatus } from '#contract/findings';
import { FINDING_IDS, findingName } from '#contract/rules/answers';
import { countryName } from '#contract/rules/countries';
import { ENTITY_FIELD_LABELS } from '#contract/rules/entity-words';
import { countStatuses, formatCounts } from '#contract/rules/finding-words';
import { ACTION_WORDS } from '#contract/rules/history-actions';
import { INCIDENT_LABELS } from '#contract/rules/incidents';
import { ROLE_LABELS, type Role } from '#contract/rules/roles';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import { formatDate } from '#src/lib/format';

const NOUNS: Partial<Record<string, string>> = {
  dpa: 'DPA',
  ropa: 'record of processing',
  account_ropa: 'account ROPA',
  contact_list: 'list',
  api_token: 'API token',
  failed_job: 'failed work on',
  export: 'file',
  download: 'file',
};
const FIELD_LABELS: Partial<Record<string, string>> = {
  ...ENTITY_FIELD_LABELS,
  ...INCIDENT_LABELS,
  display_name: 'Name',
  sso_only: 'Single sign-on only',
  two_factor_required: 'Two-factor sign-in required',
  dpia_name: 'Name',
  ai_resource_type: 'Type',
  force_always_use: 'Always used',
  assessment_scheduled_action: 'Next review',
};
const METHODS: Partial<Record<string, string>> = { ...PROVIDER_NAMES, password: 'a password', token: 'a login token' };

export interface HistoryWords {
  /** Follows the name of whoever did it. */
  deed: string;
  field?: string;
  before?: string;
  after?: string;
}

function fieldLabel(field: string): string {
  if (FINDING_IDS.includes(field as FindingId)) return findingName(field as FindingId);
  return (
    FIELD_LABELS[field] ??
    field.replaceAll('_', ' ').replace(/\b(dpa|dpo|sso|toms|vat)\b|^./g, (start) => start.toUpperCase())
  );
}

/** Nothing for a value that only a program would read. */
function valueInWords(field: string | null, value: unknown): string | undefined {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return undefined;
  if (calendarDate.safeParse(value).success) return formatDate(value);
  if (field === 'user_role') return ROLE_LABELS[value as Role];
  return (field === 'entity_country' ? countryName(value) : value) || undefined;
}

export function historyWords({ subject, subject_name, action, field, before, after }: HistoryEntry): HistoryWords {
  const name = subject_name ? ` “${subject_name}”` : '';
  if (field === 'active_dpa') return { deed: name ? `made${name} the active DPA` : 'left the entity without a DPA' };
  if (field === 'active') return { deed: `${after ? 'restored' : 'archived'} the ${subject}` };

  const record = `${subject === 'note' ? 'a' : 'the'} ${NOUNS[subject] ?? subject.replaceAll('_', ' ')}${name}`;
  const deed = ACTION_WORDS[action].replace('…', () => record);
  if (subject === 'session')
    return { deed, after: typeof after === 'string' ? `With ${METHODS[after] ?? after}` : undefined };
  if (action === 'analysed')
    return { deed, after: formatCounts(countStatuses(Object.values(after as Record<string, ClauseStatus>))) };
  if (subject === 'attachment' && action === 'uploaded') {
    const file = after as { name: string; version: number };
    return { deed, field: `Version ${file.version}`, after: file.name };
  }
  const values = { before: valueInWords(field, before), after: valueInWords(field, after) };
  if (subject === 'ropa' && field && field in ROPA_LABELS) {
    const label = ROPA_LABELS[field as keyof typeof ROPA_LABELS];
    return { deed, field: label, before: valueInWords(null, before), after: valueInWords(null, after) };
  }
  return { deed, field: field ? fieldLabel(field) : undefined, ...values };
}

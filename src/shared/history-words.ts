import type { FindingId } from '#contract/corrections';
import type { HistoryEntry } from '#contract/entities';
import { calendarDate } from '#contract/fields';
import type { ClauseStatus } from '#contract/findings';
import { FINDING_IDS, findingName } from '#contract/rules/answers';
import { countryName } from '#contract/rules/countries';
import { ENTITY_FIELD_LABELS } from '#contract/rules/entity-words';
import { countStatuses, formatCounts } from '#contract/rules/finding-words';
import { INCIDENT_LABELS } from '#contract/rules/incidents';
import { ROLE_LABELS, type Role } from '#contract/rules/roles';
import { PROVIDER_NAMES } from '#contract/rules/sign-in';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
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
const VERBS: Partial<Record<string, string>> = {
  answered: 'changed an answer in',
  agreed: 'agreed to',
  agreed_by_hand: 'recorded an agreement to',
  bounced: 'recorded a bounce of',
  confirmed_by_hand: 'recorded receipt of',
  customer_removed: 'took a customer off',
  customers_added: 'added customers to',
  notice_counted: 'counted a notice towards',
  notice_uncounted: 'took a notice off',
  notice_drafted: 'drafted a notice for',
  outcome_recorded: 'recorded an outcome in',
  outcome_withdrawn: 'withdrew an outcome in',
  not_delivered: 'had no mail server to deliver',
  objected: 'objected to',
  objected_by_hand: 'recorded an objection to',
  receipt_confirmed: 'confirmed receipt of',
  resend_requested: 'asked to send again',
  served: 'recorded the service of',
  terms_set: 'stated the entity’s terms for',
  reviewed: 'reviewed the findings of',
  unreviewed: 'withdrew the review of',
  failed: 'could not analyse',
  're-ran': 're-analysed',
  'invited again': 'made a new invitation for',
  'reset password': 'reset the password of',
  'password link requested': 'made a forgotten-password link for',
  'transferred ownership': 'transferred ownership to',
  'recovered by command': 'was told on the server to recover',
  'turned off two-factor sign-in': 'turned off two-factor sign-in for',
  'linked identity': 'linked an account to',
  'unlinked identity': 'unlinked an account from',
  'signed out everywhere': 'ended all sessions of',
  'withdrew correction': 'withdrew a correction to',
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
/** Actions that say the whole deed, whatever their subject. */
const DEEDS: Partial<Record<string, string>> = {
  document_generated: 'generated the document',
  document_edited: 'edited the document',
  document_conflict: 'edited an older version of the document, which was kept as a backup',
  document_restored: 'restored an earlier version of the document',
  document_approved: 'approved the document',
  advice_recorded: 'recorded the advice of the data protection officer',
  consultation_recorded: 'recorded a prior consultation',
  document_reviewed: 'reviewed the document, and found that it still holds',
  approver_emailed: 'asked for approval by email',
  approver_named: 'named the approver',
  signed_in: 'signed in',
  sign_in_failed: 'failed to sign in',
  signed_out: 'signed out',
  session_ended: 'had a session ended',
  'accepted invitation': 'accepted their invitation',
  'set password by link': 'chose a new password by a link',
  'changed billing': 'changed the billing details',
  'changed password': 'changed their password',
  'turned on two-factor sign-in': 'turned on their two-factor sign-in',
  'used a recovery code': 'used a recovery code',
  'replaced recovery codes': 'made new recovery codes',
  backup_restored: 'restored the account from a backup',
  contacts_erased: 'erased the details of deleted contacts',
  comment_deleted: 'deleted a comment',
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

  const deed =
    DEEDS[action] ??
    `${VERBS[action] ?? action} ${subject === 'note' ? 'a' : 'the'} ${NOUNS[subject] ?? subject.replaceAll('_', ' ')}${name}`;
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

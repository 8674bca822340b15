import { WARNING_DAYS } from './due';
import type { FlagLevel } from './flags';

interface KindOfItem {
  name: string;
  /** Why it matters, and what closes it. */
  desc: string;
  priority: FlagLevel;
  /** The words of the link to the fix. */
  fix: string;
}

/** Each holds at most one item for each active entity. */
const ENTITY_LISTS = {
  missing_dpa_list: {
    name: 'No DPA',
    desc: 'Article 28(3) asks for a written contract wherever one party processes for another.',
    priority: 'high',
    fix: 'Upload the DPA',
  },
  missing_breach_contact_list: {
    name: 'No breach contact',
    desc: 'These customers have no email address to which a breach could be reported.',
    priority: 'high',
    fix: 'Add a contact',
  },
  missing_role_list: {
    name: 'Role not set',
    desc: 'Until you say who processes for whom, Proviso cannot tell whom to notify of a breach.',
    priority: 'high',
    fix: 'Set the role',
  },
  missing_clause_list: {
    name: 'Required clause missing',
    desc: 'The DPA lacks something that Article 28 asks for. Amend it, correct the finding or clear the flag.',
    priority: 'high',
    fix: 'Open the flags',
  },
  invalid_transfer_tool_list: {
    name: 'Old SCCs or Privacy Shield',
    desc: 'Transfers rest on the repealed SCCs or on Privacy Shield, and the DPA names nothing else.',
    priority: 'high',
    fix: 'Open the flags',
  },
  missing_point_of_contact_list: {
    name: 'No point of contact',
    desc: 'Nobody is on record at these entities, so no notice can reach them.',
    priority: 'medium',
    fix: 'Add a contact',
  },
  failed_analysis_list: {
    name: 'DPA not assessed',
    desc: 'The file could not be read, or no clause in it could be assessed. Upload another copy, or paste its text.',
    priority: 'medium',
    fix: 'Open the DPA',
  },
  unreviewed_analysis_list: {
    name: 'Findings not reviewed',
    desc: 'An analysis can be wrong. Read its findings, correct them, and mark them as reviewed.',
    priority: 'medium',
    fix: 'Review',
  },
  partial_clause_list: {
    name: 'Clause partly covered',
    desc: 'The DPA covers only a part of what Article 28 asks for. Amend it, correct the finding or clear the flag.',
    priority: 'medium',
    fix: 'Open the flags',
  },
  unknown_notice_terms_list: {
    name: 'Notice terms unknown',
    desc: 'These customers’ DPAs show neither a need for consent to a new sub-processor nor a period of notice.',
    priority: 'medium',
    fix: 'Open the key terms',
  },
  unwanted_terms_list: {
    name: 'Terms that we do not prefer',
    desc: 'The DPA departs from the account’s flag settings.',
    priority: 'low',
    fix: 'Open the flags',
  },
  missing_details_list: {
    name: 'Date or law not stated',
    desc: 'The effective date, the governing law or the jurisdiction is not on record.',
    priority: 'low',
    fix: 'Enter it',
  },
  obsolete_wording_list: {
    name: 'Obsolete transfer wording',
    desc: 'The DPA names a valid transfer tool, and also one that no longer counts.',
    priority: 'low',
    fix: 'Open the flags',
  },
  possible_duplicate_list: {
    name: 'Possible duplicate',
    desc: 'Another active entity has the same name. Rename, archive or delete one of them.',
    priority: 'low',
    fix: 'Open the entity',
  },
} as const satisfies Record<string, KindOfItem>;
export type EntityListId = keyof typeof ENTITY_LISTS;
export const ENTITY_LIST_IDS = Object.keys(ENTITY_LISTS) as EntityListId[];

/** Within a priority, the screen keeps this order. */
export const ITEM_KINDS = {
  breach_notice_due_list: {
    name: 'Breach notice due',
    desc: 'They must hear of a breach without undue delay. Tell them, or record why not.',
    priority: 'high',
    fix: 'Open the incident',
  },
  authority_deadline_list: {
    name: 'Authority to be notified',
    desc: 'A controller has 72 hours to report a breach (Article 33). Record the report, or why none is needed.',
    priority: 'high',
    fix: 'Open the incident',
  },
  undelivered_notice_list: {
    name: 'Notice not delivered',
    desc: 'The notice bounced, was refused or lies in the outbox, and nobody else at the entity received it.',
    priority: 'high',
    fix: 'Open the notice',
  },
  unsent_notice_list: {
    name: 'Notice not sent',
    desc: 'It waits in the queue, so no period has begun. Send it, record that you served it, or remove the entity.',
    priority: 'high',
    fix: 'Open the queue',
  },
  open_objection_list: {
    name: 'Objection open',
    desc: 'An objection stands until the entity withdraws it, or you record how it was settled.',
    priority: 'high',
    fix: 'Read the objections',
  },
  permission_outstanding_list: {
    name: 'Consent outstanding',
    desc: 'You have asked for consent. Silence is refusal, and a receipt is no answer.',
    priority: 'high',
    fix: 'See the answers',
  },
  start_not_cleared_list: {
    name: 'Start not cleared',
    desc: 'A sub-processor is meant to start before a customer’s period ends, or its terms are unknown. Move the start, or set the terms.',
    priority: 'high',
    fix: 'Open the notice',
  },
  high_risk_list: {
    name: 'High risk remains',
    desc: 'Reduce the risk, or record that the supervisory authority has been consulted (Article 36).',
    priority: 'high',
    fix: 'Open the assessment',
  },
  transfer_without_tool_list: {
    name: 'Transfer without a valid tool',
    desc: 'A record sends data abroad, and neither an adequacy decision nor a valid safeguard covers it (Article 44).',
    priority: 'high',
    fix: 'Open the transfer',
  },
  ...ENTITY_LISTS,
  open_incident_list: {
    name: 'Incident to close',
    desc: 'Nobody is waiting to be told. Check who was affected, finish the record (Article 33(5)), and close it.',
    priority: 'medium',
    fix: 'Open the record',
  },
  incomplete_ropa_list: {
    name: 'ROPA incomplete',
    desc: 'The record leaves out something that Article 30 asks for. Where there is nothing to list, answer “None”.',
    priority: 'medium',
    fix: 'Open the record',
  },
  ropa_review_list: {
    name: 'ROPA review due',
    desc: `The review is overdue, or due within ${WARNING_DAYS} days. Check that the record still holds, and set its next date.`,
    priority: 'medium',
    fix: 'Open the record',
  },
  missing_transfer_assessment_list: {
    name: 'Transfer not assessed',
    desc: 'Safeguards such as the SCCs hold only if the destination’s law allows. Assess it, or say where that was done.',
    priority: 'medium',
    fix: 'Open the transfer',
  },
  stale_dpf_check_list: {
    name: 'DPF check due',
    desc: 'A Data Privacy Framework certification lasts a year. Look the recipient up, and record the date.',
    priority: 'medium',
    fix: 'Open the transfer',
  },
  approval_waiting_list: {
    name: 'Approval waiting',
    desc: 'The document has an approver or the DPO’s advice, and its present text has not been approved.',
    priority: 'medium',
    fix: 'Open the document',
  },
  open_comment_list: {
    name: 'Comment waiting',
    desc: 'Somebody has commented on an assessment’s document. Reply, or resolve the comment.',
    priority: 'medium',
    fix: 'Read the comments',
  },
  measure_due_list: {
    name: 'Measure due',
    desc: 'An assessment promises this measure against a risk. Once it is in place, dismiss the item and say how you checked.',
    priority: 'medium',
    fix: 'Open the question',
  },
  assessment_review_list: {
    name: 'Assessment review due',
    desc: `The review is overdue, or due within ${WARNING_DAYS} days. Review the assessment and set its next date.`,
    priority: 'medium',
    fix: 'Open the assessment',
  },
  deletion_due_list: {
    name: 'Deletion due',
    desc: 'The entity is archived, and its DPA sets a time to delete the data. A data deletion notice closes this.',
    priority: 'medium',
    fix: 'Write the notice',
  },
} as const satisfies Record<string, KindOfItem>;
export type ItemKind = keyof typeof ITEM_KINDS;
export const ITEM_KIND_IDS = Object.keys(ITEM_KINDS) as ItemKind[];

export const DEFAULT_LIST: ItemKind = 'missing_point_of_contact_list';

/** Lists that cut across the kinds. */
const ITEM_VIEWS = {
  all: { name: 'All items', desc: 'Those with a deadline first, and the rest by priority.' },
  due: { name: 'With a due date', desc: 'Every item that has a deadline, the most pressing first.' },
  mine: { name: 'Assigned to me', desc: 'Every item that you own.' },
} as const;
export type ItemListId = ItemKind | keyof typeof ITEM_VIEWS;
export const ITEM_LISTS: Record<ItemListId, { name: string; desc: string }> = { ...ITEM_VIEWS, ...ITEM_KINDS };
export const ITEM_LIST_IDS = Object.keys(ITEM_LISTS) as ItemListId[];

export const isEntityList = (id: ItemListId): id is EntityListId => id in ENTITY_LISTS;

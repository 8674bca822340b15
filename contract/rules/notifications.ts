import type { NotificationType } from './notification-types';

export const CATEGORY_LABELS = {
  breach: 'Personal data breach',
  new_subprocessor: 'New sub-processor',
  data_deletion: 'Data deletion',
  new_transfer_mechanism: 'New transfer mechanism',
  notification_of_amended_TOMs: 'Amended security measures',
  generic: 'General notice',
  custom: 'Custom',
} as const;
export type Category = keyof typeof CATEGORY_LABELS;
export const CATEGORIES = Object.keys(CATEGORY_LABELS) as [Category, ...Category[]];

export const STAGES = ['draft', 'que', 'sent'] as const;
export type Stage = (typeof STAGES)[number];

/** `held` is in the queue, with nobody having asked to send it. `queued` waits for its turn at the mail server. */
export const OPEN_STATES = ['held', 'queued', 'sending', 'failed', 'unknown'] as const;
export const CLOSED_STATES = ['accepted', 'by_hand', 'outbox'] as const;
export const EMAIL_STATES = [...OPEN_STATES, ...CLOSED_STATES] as const;
export type EmailState = (typeof EMAIL_STATES)[number];

export const STATE_WORDS: Record<EmailState, string> = {
  held: 'Not sent',
  queued: 'Queued',
  sending: 'Sending',
  failed: 'Failed',
  unknown: 'Unknown',
  accepted: 'Accepted',
  by_hand: 'Served by hand',
  outbox: 'Not delivered',
};

/** States in which the recipient has certainly got nothing, and is not about to. */
export const UNSENT_STATES = ['held', 'failed'] as const;
export const MOVING_STATES = ['queued', 'sending'] as const;

export const isIn = (states: readonly EmailState[], state: EmailState): boolean => states.includes(state);

export function countIn(counts: Record<EmailState, number>, states: readonly EmailState[]): number {
  return states.reduce((sum, state) => sum + counts[state], 0);
}

export const RESPONSES = ['confirmed', 'agreed', 'objected'] as const;
export type Response = (typeof RESPONSES)[number];

const RESPONSES_BY_TYPE: Record<NotificationType, Response[]> = {
  0: [],
  1: [],
  2: ['confirmed'],
  3: ['confirmed', 'objected'],
  4: ['agreed'],
  5: ['agreed', 'objected'],
};
const BUTTON_LABELS: Record<Response, string> = {
  confirmed: 'Confirm receipt',
  agreed: 'I agree',
  objected: 'I object',
};

export interface AnswerButton {
  response: Response;
  label: string;
}

/** The author may reword the receipt's button only: "I agree" must never be made to look like less than consent. */
export function buttonsOf(type: NotificationType, confirmationText: string): AnswerButton[] {
  return RESPONSES_BY_TYPE[type].map((response) => ({
    response,
    label: (response === 'confirmed' && confirmationText) || BUTTON_LABELS[response],
  }));
}

/** A new recipient follows the draft's buttons ("Not Selected") if it has any, and otherwise gets "Nothing". */
export const startingType = (draftType: NotificationType): NotificationType => (draftType > 1 ? 0 : 1);

export const CONSENT_TYPES: NotificationType[] = [4, 5];

export const offersConsent = ({ notification_type }: { notification_type: NotificationType }): boolean =>
  CONSENT_TYPES.includes(notification_type);

/** One contact's objection outweighs any agreement, and where consent was asked for a mere receipt is no answer. */
export function entityAnswer(
  emails: { notification_type: NotificationType; response: Response | null }[],
): Response | null {
  const weightiest = RESPONSES.findLast((response) => emails.some((email) => email.response === response)) ?? null;
  return weightiest === 'confirmed' && emails.some(offersConsent) ? null : weightiest;
}

export const CONTRACT_LISTS = {
  must_be_told: { name: 'Customers who must be told of a new sub-processor', category: 'new_subprocessor', type: 3 },
  must_consent: { name: 'Customers who must consent to a new sub-processor', category: 'new_subprocessor', type: 5 },
  terms_unknown: {
    name: 'Customers whose contract shows neither rule on sub-processors',
    category: 'new_subprocessor',
    type: 5,
  },
  breach_contacts: { name: 'Breach contacts of all customers', category: 'breach', type: 2 },
  all_customers: { name: 'Points of contact of all customers', category: null, type: 0 },
} as const satisfies Record<string, { name: string; category: Category | null; type: NotificationType }>;
export type ContractListId = keyof typeof CONTRACT_LISTS;

/** A list's own buttons are for its own kind of notice, and never offer less than the draft's text asks for. */
export function contractListType(
  id: ContractListId,
  category: Category,
  draftType: NotificationType,
): NotificationType {
  const list = CONTRACT_LISTS[id];
  return list.category === category && list.type >= draftType ? list.type : startingType(draftType);
}

export const SERVICE_METHODS = {
  post: 'By post',
  courier: 'By courier or in person',
  portal: 'Through their portal',
  other: 'By other means',
} as const;

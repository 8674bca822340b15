import { z } from 'zod';
import { oneAssessment } from './assessments';
import type { CallTable } from './call';
import { calendarDate, instant, line, lines, recordId, requiredLine, status } from './fields';
import { OPINIONS } from './rules/sign-off';

export const versionNumber = z.int().min(1).max(2_000_000_000);

export const advice = z
  .object({ opinion: z.enum(OPINIONS, 'Choose what was advised'), dpo_name: line(), text: lines(10_000) })
  .refine(({ opinion, dpo_name }) => opinion === 'no_dpo' || dpo_name, {
    path: ['dpo_name'],
    error: 'Enter who advised',
  })
  .refine(({ opinion, text }) => opinion === 'no_dpo' || text, { path: ['text'], error: 'Enter the advice' });
export type Advice = z.infer<typeof advice>;

export const consultation = z.object({
  authority: requiredLine('Enter the authority'),
  consulted_on: calendarDate,
  outcome: lines(10_000).min(1, 'Enter what the authority answered'),
});
export type Consultation = z.infer<typeof consultation>;

export const approval = z.object({
  review_date: calendarDate,
  reasons: lines(10_000)
    .default('')
    .describe('Needed to approve against the advice, or a document that is out of date.'),
});
export type Approval = z.infer<typeof approval>;

export const review = z.object({
  review_date: calendarDate.describe('Of the next review.'),
  findings: lines(10_000).min(1, 'Say what you checked'),
});
export type Review = z.infer<typeof review>;

const recorded = z.object({ doc_version_id: versionNumber, recorded_by: z.string(), recorded_at: instant });
export type Recorded<Details> = Details & z.infer<typeof recorded>;

const person = z.object({ user_id: z.string(), name: z.string() });

const recordedAdvice = recorded.extend({
  ...advice.shape,
  is_edited_since: z.boolean().describe('Whether the text differs from the one advised on, comments aside.'),
});
export type RecordedAdvice = z.infer<typeof recordedAdvice>;

const signOff = z.object({
  advice: recordedAdvice.nullable().describe('The latest. Each approval needs advice of its own.'),
  earlier_advice: z.array(recordedAdvice).describe('What it replaced, newest first.'),
  answered_advice: z
    .object(advice.shape)
    .partial()
    .describe('What the questionnaire and the company’s details say already, to start the record from.'),
  consultations: z.array(recorded.extend(consultation.shape)),
  approval: recorded.extend(approval.shape).nullable().describe('The latest, which may be of an earlier version.'),
  reviews: z.array(recorded.extend(review.shape)).describe('Of the current version since its approval, oldest first.'),
  is_approved: z.boolean().describe('Whether the current version is the approved one.'),
  obstacles: z.array(z.enum(['no_advice', 'no_consultation'])).describe('What must be recorded before approval.'),
  planned_review: calendarDate.nullable().describe('The review date that the answers give, or else the one set.'),
  approver: person.nullable(),
  possible_approvers: z.array(person),
  may_approve: z.boolean().describe('Whether the caller is the named approver or an administrator.'),
});
export type SignOff = z.infer<typeof signOff>;

const ofVersion = oneAssessment.extend({
  doc_version_id: versionNumber.describe('The version that was read. If the text has been edited since: 409.'),
});

export const signOffCalls = {
  '/api/dpia/doc_get_sign_off': {
    summary: 'Read the advice on a document, its consultations and its approval',
    access: 'read_only',
    input: oneAssessment,
    output: signOff,
  },
  '/api/dpia/doc_name_approver': {
    summary: 'Name who may approve a document. Only an administrator may name themselves',
    access: 'user',
    input: oneAssessment.extend({ approver_id: recordId('user').nullable() }),
    output: status('updated'),
  },
  '/api/dpia/doc_email_approver': {
    summary: 'Ask the named approver by email to read the document',
    access: 'user',
    costly: true,
    input: oneAssessment,
    output: status('sent'),
  },
  '/api/dpia/doc_record_advice': {
    summary: 'Record the advice of the data protection officer',
    access: 'user',
    input: ofVersion.extend({ advice }),
    output: status('success'),
  },
  '/api/dpia/doc_record_consultation': {
    summary: 'Record a prior consultation of the supervisory authority about the high risks that now remain',
    access: 'user',
    input: ofVersion.extend({ consultation }),
    output: status('success'),
  },
  '/api/dpia/doc_approve': {
    summary: 'Approve a version, as the named approver or an administrator, and set the review date',
    access: 'user',
    input: ofVersion.extend({ approval }),
    output: status('success'),
  },
  '/api/dpia/doc_record_review': {
    summary:
      'Record that the approved version still holds, as the named approver or an administrator, and set the next review',
    access: 'user',
    input: ofVersion.extend({ review }),
    output: status('success'),
  },
} as const satisfies CallTable;

import { OPINION_LABELS } from '#contract/rules/sign-off';
import { spellDate } from '#contract/rules/spell-date';
import type { RecordedAdvice } from '#contract/sign-off';
import type { Block, Cell } from '#server/platform/documents/blocks';
import type { Standing } from './store';

/** Leaves out the facts that are empty. */
export function factTable(facts: Record<string, Cell | null | undefined>): Block {
  const rows = Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : []));
  return { kind: 'table', shares: [0.28, 0.72], rows };
}

const OUT_OF_DATE = 'Answers to the questionnaire had changed since the text was generated.';

const heading = (text: string): Block => ({ kind: 'heading', level: 2, text });
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });

function recordOf({ recorded_by, recorded_at }: { recorded_by: string; recorded_at: string }): string {
  return `${recorded_by}, on ${spellDate(recorded_at)}`;
}

function adviceTable(advice: RecordedAdvice, version: number): Block {
  const { opinion, dpo_name, text, doc_version_id, is_edited_since } = advice;
  const since = is_edited_since ? 'has been edited since' : `reads the same as version ${version}`;
  return factTable({
    Opinion: OPINION_LABELS[opinion],
    'Given by': dpo_name,
    Advice: text,
    'Text concerned': `Version ${doc_version_id}${doc_version_id === version ? '' : `, which ${since}`}`,
    'Recorded by': recordOf(advice),
  });
}

/** Advice that was replaced is printed too, or an objection could be buried under a later entry. */
function adviceBlocks({ advice }: Standing, version: number): Block[] {
  const [latest, ...earlier] = advice.map((entry) => adviceTable(entry, version));
  if (!latest) return [paragraph('No advice has been recorded on this draft.')];
  return earlier.length > 0 ? [latest, { kind: 'heading', level: 3, text: 'Earlier advice' }, ...earlier] : [latest];
}

function approvalBlock({ approval, isApproved }: Standing): Block {
  if (!approval) return paragraph('This draft has not been approved.');
  if (!isApproved) {
    return paragraph(
      `This draft has not been approved. Version ${approval.doc_version_id} was approved by ${recordOf(approval)}.`,
    );
  }
  const { review_date, plannedReview } = approval;
  // The text may well give the planned date.
  const instead =
    plannedReview && plannedReview !== review_date ? `, and not ${spellDate(plannedReview)} as planned` : '';
  return factTable({
    'Approved by': recordOf(approval),
    'Text approved': `Version ${approval.doc_version_id}`,
    Note: approval.wasOutOfDate ? OUT_OF_DATE : null,
    Reasons: approval.reasons,
    'Next review': spellDate(review_date) + instead,
  });
}

/** Comes from the records and never from the editor, so that nobody can type an approval. */
export function describeSignOff(standing: Standing, version: number): Block[] {
  const consultations = standing.consultations.map((entry) =>
    factTable({
      Authority: entry.authority,
      'Consulted on': spellDate(entry.consulted_on),
      Outcome: entry.outcome,
      'Recorded by': recordOf(entry),
    }),
  );
  const reviews = standing.reviews.map((entry) =>
    factTable({
      'Reviewed by': recordOf(entry),
      Result: 'The approved text still holds',
      Note: entry.wasOutOfDate ? OUT_OF_DATE : null,
      Findings: entry.findings,
      'Next review': spellDate(entry.review_date),
    }),
  );
  return [
    { kind: 'heading', level: 1, text: 'Record of sign-off' },
    heading('Advice of the data protection officer'),
    ...adviceBlocks(standing, version),
    ...(consultations.length > 0 ? [heading('Prior consultation (Article 36 GDPR)'), ...consultations] : []),
    heading('Approval'),
    approvalBlock(standing),
    ...(reviews.length > 0 ? [heading('Reviews since approval'), ...reviews] : []),
  ];
}

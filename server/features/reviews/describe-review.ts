import type { ClauseStatus } from '#contract/findings';
import { CLAUSES } from '#contract/rules/clauses';
import { countStatuses, formatCounts, STATUS_LABELS, TAG_LABELS } from '#contract/rules/finding-words';
import { spellDate } from '#contract/rules/spell-date';
import type { Block, BlockDocument, Cell } from '#server/platform/documents/blocks';
import type { Tone } from '#server/platform/documents/look';
import { describeGaps } from './describe-gaps';
import { describeOtherTerms, listOtherTerms, type OtherTerm } from './describe-other-terms';
import { describeLimits, describeUnread } from './describe-scope';
import type { Review } from './gather-review';
import { listGaps, type ClauseGaps } from './list-gaps';

const STATUS_TONES: Record<ClauseStatus, Tone> = {
  met: 'good',
  partial: 'warning',
  missing: 'bad',
  not_assessed: 'neutral',
};

const heading = (text: string): Block => ({ kind: 'heading', level: 1, text });
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });

function summaryRow({ id, number, finding: { status, tags }, gaps }: ClauseGaps): Cell[] {
  const points = gaps.map((gap) => `${gap.number} ${gap.title}`);
  const isLetPass = status !== 'not_assessed' && gaps.length === 0;
  const shortfall = isLetPass ? ['We ask for no change'] : points;
  const remarks = status === 'met' ? tags.map((tag) => TAG_LABELS[tag]) : shortfall;
  const result = { text: STATUS_LABELS[status], tone: STATUS_TONES[status] };
  return [`${number}. ${CLAUSES[id].name}`, CLAUSES[id].source, result, remarks.join('\n')];
}

function outcome(clauses: ClauseGaps[], otherTerms: OtherTerm[]): string {
  const counts = countStatuses(clauses.map(({ finding }) => finding.status));
  if (counts.not_assessed === clauses.length) return 'The document could not be assessed against Article 28 GDPR.';
  const points = clauses.flatMap(({ gaps }) => gaps).length;
  const terms = otherTerms.length;
  const requests = [
    points > 0 &&
      `We ask you to resolve ${points === 1 ? 'one point' : `${points} points`}, set out below with proposed wording.`,
    terms > 0 &&
      `Beyond these checks, we ask you to change ${terms === 1 ? 'one term' : `${terms} terms`}, listed at the end.`,
  ].filter(Boolean);
  return `We made ${clauses.length} checks of the agreement against Article 28 GDPR: ${formatCounts(counts)}. ${requests.join(' ') || 'We propose no changes.'}`;
}

/** Each reason once, with the checks that it holds for. */
function notAssessed(clauses: ClauseGaps[]): Block[] {
  const namesByReason = new Map<string, string[]>();
  for (const { id, finding } of clauses) {
    if (finding.status !== 'not_assessed') continue;
    const reason = finding.reason ?? 'We have left this open.';
    namesByReason.set(reason, [...(namesByReason.get(reason) ?? []), CLAUSES[id].name]);
  }
  const items = [...namesByReason].map(
    ([reason, names]) => `${names.length === clauses.length ? 'All checks' : names.join('; ')}: ${reason}`,
  );
  if (items.length === 0) return [];
  return [heading('Not assessed'), paragraph('We draw no conclusion on these checks.'), { kind: 'list', items }];
}

function pointsToResolve({ document }: Review, clauses: ClauseGaps[]): Block[] {
  const points = clauses.flatMap((clause) => describeGaps(document, clause));
  if (points.length === 0) return [];
  return [
    heading('Points to resolve'),
    paragraph(
      'If the agreement already covers a point, please tell us where. Otherwise we propose the wording shown, adapted to the agreement’s defined terms. Square brackets mark what is to be filled in or agreed.',
    ),
    ...points,
  ];
}

export function describeReview(review: Review): BlockDocument {
  const { sender, recipient, fileName, date } = review;
  const clauses = listGaps(review);
  const otherTerms = listOtherTerms(review);
  const particulars = { To: recipient, From: sender, Document: fileName, Date: spellDate(date) };
  return {
    title: 'Review of data processing agreement',
    author: sender,
    footer: `DPA review · ${recipient}`,
    blocks: [
      {
        kind: 'table',
        shares: [0.14, 0.86],
        rows: Object.entries(particulars).map(([text, value]) => [{ text, tone: 'neutral' }, value]),
      },
      heading('Summary'),
      ...[outcome(clauses, otherTerms), ...describeUnread(review)].map(paragraph),
      {
        kind: 'table',
        shares: [0.31, 0.2, 0.15, 0.34],
        headings: ['Check', 'GDPR', 'Result', 'Points and remarks'],
        rows: clauses.map(summaryRow),
      },
      ...notAssessed(clauses),
      ...pointsToResolve(review, clauses),
      ...describeOtherTerms(review, otherTerms),
      heading('About this review'),
      { kind: 'list', items: describeLimits(review) },
    ],
  };
}

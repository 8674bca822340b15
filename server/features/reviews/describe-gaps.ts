import type { DocumentText } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { CLAUSES } from '#contract/rules/clauses';
import { STATUS_LABELS, TAG_LABELS } from '#contract/rules/finding-words';
import type { Block } from '#server/platform/documents/blocks';
import type { ClauseGaps, Gap } from './list-gaps';

const LONGEST_HEADING = 100;

/** Only a PDF has the same pages for every reader, so a quote from another format names its heading too. */
function sourceOf({ format, text, passages }: DocumentText, { page, spans: [first] }: Evidence): string {
  if (!first) return `Page ${page} of an earlier text of the agreement`;
  const heading = passages.findLast(({ kind, start }) => kind === 'heading' && start <= first.start);
  if (format === 'pdf' || !heading || heading.end - heading.start > LONGEST_HEADING) return `Page ${page}`;
  return `Page ${page}, under “${text.slice(heading.start, heading.end)}”`;
}

export function quotes(document: DocumentText, evidence: Evidence[]): Block[] {
  return evidence.map((item) => ({ kind: 'quote', text: item.quote, source: sourceOf(document, item) }));
}

/** The best quote for each element and any that come close, in the contract's order, less those that a gap quotes. */
function presentWording({ finding: { evidence }, gaps }: ClauseGaps): Evidence[] {
  const objectedTo = gaps.flatMap(({ problems }) => problems.flatMap((problem) => problem.evidence));
  return evidence
    .filter((item) => item.element === null || item === evidence.find(({ element }) => element === item.element))
    .filter(
      ({ quote }, index, best) => ![...objectedTo, ...best.slice(0, index)].some((other) => other.quote === quote),
    )
    .sort((a, b) => (a.spans[0]?.start ?? 0) - (b.spans[0]?.start ?? 0));
}

function describeGap(document: DocumentText, { number, title, article, problems, proposal }: Gap): Block[] {
  return [
    { kind: 'heading', level: 3, text: `Point ${number}: ${title} · GDPR ${article}` },
    ...problems.flatMap(({ text, evidence }): Block[] => [{ kind: 'paragraph', text }, ...quotes(document, evidence)]),
    { kind: 'box', label: 'Proposed wording', text: proposal },
  ];
}

export function describeGaps(document: DocumentText, clause: ClauseGaps): Block[] {
  const { id, number, finding, gaps } = clause;
  if (gaps.length === 0) return [];
  const { name, description } = CLAUSES[id];
  const about = [`Aim: ${description}`, ...finding.tags.map((tag) => `${TAG_LABELS[tag]}.`)];
  const present = quotes(document, presentWording(clause));
  const lead = finding.status === 'missing' ? 'The nearest wording in the agreement:' : 'The agreement now says:';
  return [
    { kind: 'heading', level: 2, text: `${number}. ${name}: ${STATUS_LABELS[finding.status].toLowerCase()}` },
    { kind: 'caption', text: about.join('\n') },
    ...(present.length > 0 ? [{ kind: 'paragraph', text: lead } as const, ...present] : []),
    ...gaps.flatMap((gap) => describeGap(document, gap)),
  ];
}

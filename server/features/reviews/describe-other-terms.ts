import { CLAUSE_IDS, type ClauseId } from '#contract/rules/clauses';
import { TERM_ITEMS, TERMS, type TermItem } from '#contract/rules/flags';
import type { TextInsightId } from '#contract/rules/insights';
import type { Block } from '#server/platform/documents/blocks';
import { quotes } from './describe-gaps';
import type { Review } from './gather-review';

const CLAUSE_OF: Record<TermItem, ClauseId> = {
  breach_notice: 'security_incidents',
  subprocessor_notice: 'subprocessing_new_subproccesors',
  deletion_period: 'deletion_of_data',
};

const REPLACE = 'Please take it out, and tell us which valid tool each transfer rests on (GDPR Arts. 45, 46).';
const INVALID_TOOLS = [
  {
    insight: 'includes_old_SSC',
    title: 'Repealed standard contractual clauses',
    text: `The agreement refers to a set of clauses that Decision (EU) 2021/914 has replaced. ${REPLACE}`,
  },
  {
    insight: 'includes_privacy_shield',
    title: 'Privacy Shield',
    text: `The agreement refers to the Privacy Shield, which was declared invalid on 16 July 2020. ${REPLACE}`,
  },
] as const;

export interface OtherTerm {
  insight: TextInsightId;
  title: string;
  text: string;
}

/** The open flags that the other party can mend, and that are none of the twelve checks. */
export function listOtherTerms({ flags, findings }: Review): OtherTerm[] {
  const flagOf = (id: string): Review['flags'][number] | undefined => flags.find(({ item }) => item === id);
  const periods = TERM_ITEMS.flatMap((item) => {
    const [flag, { insight }] = [flagOf(item), TERMS[item]];
    // The wording proposed for a missing clause brings a period of its own.
    if (!flag || findings.clauses[CLAUSE_OF[item]].status === 'missing') return [];
    return [{ insight, title: flag.title, text: flag.detail }];
  });
  return [...INVALID_TOOLS.filter(({ insight }) => flagOf(insight)), ...periods];
}

export function describeOtherTerms({ document, findings }: Review, terms: OtherTerm[]): Block[] {
  if (terms.length === 0) return [];
  return [
    { kind: 'heading', level: 1, text: 'Other terms to change' },
    ...terms.flatMap(({ insight, title, text }, index): Block[] => [
      { kind: 'heading', level: 2, text: `${CLAUSE_IDS.length + index + 1}. ${title}` },
      { kind: 'paragraph', text },
      ...quotes(document, findings.insights[insight].evidence.slice(0, 1)),
    ]),
  ];
}

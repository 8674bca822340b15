import type { ClauseFinding, Remark } from '#contract/findings';
import type { ProposedWording } from '#contract/reviews';
import { CLAUSE_IDS, CLAUSES, type ClauseId } from '#contract/rules/clauses';
import type { Review } from './gather-review';

export interface Gap {
  /** Such as "2.1", by which a reply can refer to it. */
  number: string;
  title: string;
  article: string;
  problems: Remark[];
  proposal: string;
}

export interface ClauseGaps {
  id: ClauseId;
  number: number;
  finding: ClauseFinding;
  gaps: Gap[];
}

const FALLS_SHORT = { text: 'In our reading, the agreement covers this only in part.', evidence: [] };

function gapsOf(
  id: ClauseId,
  { status, elements, evidence, downgrades }: ClauseFinding,
  library: ProposedWording[],
): Omit<Gap, 'number'>[] {
  if (status !== 'partial' && status !== 'missing') return [];
  const problemsWith = (part: string): Remark[] => {
    const element = CLAUSES[id].elements[part];
    if (!element) return downgrades;
    // Wording is quoted beside the gap that a person, or the engine, has judged not to be enough.
    const verdict = evidence.some((quote) => quote.element === null)
      ? 'In our reading, this wording does not amount to'
      : 'We did not find';
    return elements[part] ? [] : [{ text: `${verdict} ${element.lookedFor}.`, evidence: [] }];
  };
  const gaps = library
    .map(({ part, label, article, text }) => ({ title: label, article, problems: problemsWith(part), proposal: text }))
    .filter(({ problems }) => problems.length > 0);

  // A correction can make a clause partial without naming a fault, and some downgrades have no wording of their own.
  const unanswered = library.some(({ part }) => part === 'downgrade') ? [] : downgrades;
  if (gaps.length > 0 && unanswered.length === 0) return gaps;
  const wholeClause = {
    title: 'The clause as a whole',
    article: CLAUSES[id].source,
    problems: unanswered.length > 0 ? unanswered : [FALLS_SHORT],
    proposal: library.flatMap(({ part, text }) => (part === 'downgrade' ? [] : [text])).join('\n\n'),
  };
  return [...gaps, wholeClause];
}

/** All twelve clauses, in order. Those that are met, waived or were not assessed have no gaps. */
export function listGaps({ findings, library, waived }: Review): ClauseGaps[] {
  return CLAUSE_IDS.map((id, index) => {
    const [finding, number] = [findings.clauses[id], index + 1];
    if (waived.includes(id)) return { id, number, finding, gaps: [] };
    const gaps = gapsOf(
      id,
      finding,
      library.filter(({ clause_id }) => clause_id === id),
    );
    return { id, number, finding, gaps: gaps.map((gap, place) => ({ ...gap, number: `${number}.${place + 1}` })) };
  });
}

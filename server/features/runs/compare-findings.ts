import type { Evidence, Findings } from '#contract/findings';
import { answerOf, FINDING_IDS, findingName } from '#contract/rules/answers';
import type { Difference } from '#contract/runs';
import { wording } from '#server/features/dpas/summarise';

function onlyIn(these: Evidence[], others: Evidence[]): Evidence[] {
  const known = new Set(others.map(wording));
  return [...new Map(these.map((evidence) => [wording(evidence), evidence]))]
    .filter(([words]) => !known.has(words))
    .map(([, evidence]) => evidence);
}

/** Changed answers come first. Each side carries only the quotes that the other lacks. */
export function compareFindings(earlier: Findings, later: Findings): Difference[] {
  const isNewAnswer = ({ before, after }: Difference): boolean => before.answer !== after.answer;
  return FINDING_IDS.map((finding) => {
    const [before, after] = [answerOf(earlier, finding), answerOf(later, finding)];
    return {
      finding,
      name: findingName(finding),
      before: { ...before, evidence: onlyIn(before.evidence, after.evidence) },
      after: { ...after, evidence: onlyIn(after.evidence, before.evidence) },
    };
  })
    .filter(
      (difference) =>
        isNewAnswer(difference) || difference.before.evidence.length + difference.after.evidence.length > 0,
    )
    .toSorted((a, b) => Number(isNewAnswer(b)) - Number(isNewAnswer(a)));
}

import type { Evidence, Findings } from '#contract/findings';
import { answerOf, FINDING_IDS, findingName } from '#contract/rules/answers';
import { fold } from '#contract/rules/fold';
import type { Difference } from '#contract/runs';

/** Words and numbers alone, less a leading clause number: a new layout or numbering is no change. */
function wording({ quote }: Evidence): string {
  return fold(quote)
    .replace(/(^|… )\(?(\d+(\.\d+)*[.)]?|[a-z]{1,4}\))\s/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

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

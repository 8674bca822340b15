import type { DocumentText, PageRange, Span } from '#contract/document';
import type { Evidence, Period } from '#contract/findings';
import { INSIGHTS, TEXT_INSIGHT_IDS, type TextInsightId } from '#contract/rules/insights';
import type { LanguageModel } from '#server/platform/language-model';
import { ModelError } from '#server/platform/model-error';
import { quoteFinder, wordsIn } from './find-quote';
import { headOf, spanOfRange, splitToFit } from './parts';
import { fence, REVIEW, type Claim } from './task';

const OPENING_BYTES = 1500;
const FENCE_BYTES = 100;
/** Bounds what one upload can cost. */
const MOST_PARTS = 30;
const TIMED: string[] = TEXT_INSIGHT_IDS.filter((id) => INSIGHTS[id].timed);
const TRUE_ONLY_WITH_PERIOD: string[] = [
  'includes_breach_notification_time_period',
  'delete_data_does_contract_specify_time_period',
] satisfies TextInsightId[];

export interface VerifiedClaim {
  point: string;
  evidence: Evidence;
  period: Period | null;
}

export interface Claims {
  hasProcessorTerms: boolean;
  verified: VerifiedClaim[];
  /** The point of each claim that the text did not bear out. */
  dropped: string[];
}

/** The period's words must stand in the quote, and any digits among them must give its amount, alone or added up. */
function statesPeriod({ quote }: Evidence, { words, amount }: NonNullable<Claim['period']>): boolean {
  const spaced = (text: string): string => ` ${wordsIn(text).join(' ')} `;
  if (amount <= 0 || !spaced(quote).includes(spaced(words))) return false;
  const numbers = (words.match(/\d+/g) ?? []).map(Number);
  return numbers.length === 0 || numbers.includes(amount) || numbers.reduce((sum, each) => sum + each) === amount;
}

function verify({ point, period }: Claim, evidence: Evidence | undefined): VerifiedClaim | undefined {
  if (!evidence) return undefined;
  if (!period || !TIMED.includes(point))
    return TRUE_ONLY_WITH_PERIOD.includes(point) ? undefined : { point, evidence, period: null };
  if (!statesPeriod(evidence, period)) return undefined;
  return { point, evidence, period: { amount: period.amount, unit: period.unit } };
}

/** Asks about each part in turn. If one fails, all fails: what was not read cannot be called missing. */
export async function collectClaims(
  model: LanguageModel,
  document: DocumentText,
  range: PageRange | null,
): Promise<Claims> {
  const textOf = ({ start, end }: Span): string => document.text.slice(start, end);
  const whole = spanOfRange(document, range);
  const parts = splitToFit(document.text, whole, model.roomFor(REVIEW) - OPENING_BYTES - FENCE_BYTES);
  if (parts.length > MOST_PARTS) {
    throw new ModelError(`The document needs more than ${MOST_PARTS} requests. Choose the pages that hold the DPA.`);
  }
  const opening = headOf(document.text, whole, OPENING_BYTES);
  const findInOpening = quoteFinder(document, opening);

  const claims: Claims = { hasProcessorTerms: false, verified: [], dropped: [] };
  for (const part of parts) {
    const lead = part.start === whole.start ? '' : fence('opening', textOf(opening));
    const answer = await model.ask(REVIEW, lead + fence('document', textOf(part)));
    const findInPart = quoteFinder(document, part);
    claims.hasProcessorTerms ||= answer.has_processor_terms;
    for (const claim of answer.claims) {
      const verified = verify(claim, findInPart(claim.quote) ?? findInOpening(claim.quote));
      if (verified) claims.verified.push(verified);
      else claims.dropped.push(claim.point);
    }
  }
  return claims;
}

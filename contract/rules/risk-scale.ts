import type { Rating } from '../questionnaire';

export const RISK_LEVELS = ['low', 'medium', 'high'] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

export const RISK_LEVEL_LABELS: Record<RiskLevel, string> = { low: 'Low', medium: 'Medium', high: 'High' };

/** For grades 1 to 3. The names are those of the ICO's template. */
export const LIKELIHOODS = ['Remote', 'Possible', 'Probable'] as const;
export const SEVERITIES = ['Minimal', 'Significant', 'Severe'] as const;

export function scoreOf({ likelihood, severity }: Rating): number {
  return likelihood * severity;
}

export function levelOf(rating: Rating): RiskLevel {
  const score = scoreOf(rating);
  if (score >= 6) return 'high';
  return score >= 3 ? 'medium' : 'low';
}

export function isSameRating(one: Rating, other: Rating): boolean {
  return one.likelihood === other.likelihood && one.severity === other.severity;
}

/** Such as "High (6): possible and severe". */
export function describeRating(rating: Rating): string {
  const grades = `${LIKELIHOODS[rating.likelihood - 1]} and ${SEVERITIES[rating.severity - 1]}`.toLowerCase();
  return `${RISK_LEVEL_LABELS[levelOf(rating)]} (${scoreOf(rating)}): ${grades}`;
}

import type { Item, Rating, Reply } from '../questionnaire';
import { ASSESSMENT_TYPES, type AssessmentType } from './assessment-types';
import type { Flow, LiveQuestion } from './flow/flow';
import { isRating } from './flow/values';
import { levelOf, RISK_LEVELS, type RiskLevel } from './risk-scale';

export type RiskStage = 'inherent' | 'residual';

export interface Risk<Each extends Reply = Reply> extends Record<RiskStage, Rating | null> {
  objectKey: string;
  /** From 1. */
  number: number;
  item: Item;
  /** All that is asked about it, in any loop: its cause, its harm, its measures. */
  questions: LiveQuestion<Each>[];
}

/** A risk is a loop's item that is rated: before measures, after them, or both. */
export function riskRegister<Each extends Reply>({ questions }: Flow<Each>): Risk<Each>[] {
  const risks = new Map<string, Risk<Each>>();
  for (const { question, objectKey, within, answer } of questions) {
    const item = within.at(-1);
    if (question.type !== 'risk_rating' || !item) continue;
    const risk = risks.get(objectKey) ?? {
      objectKey,
      number: risks.size + 1,
      item,
      inherent: null,
      residual: null,
      questions: questions.filter((other) => `${other.objectKey}/`.startsWith(`${objectKey}/`)),
    };
    risks.set(objectKey, { ...risk, [question.stage]: isRating(answer?.answer) ? answer.answer : null });
  }
  return [...risks.values()];
}

/** The highest level among those rated, never their average. */
export function overallRisk(risks: Risk[], stage: RiskStage): RiskLevel | null {
  const levels = risks.flatMap(({ [stage]: rating }) => (rating ? [levelOf(rating)] : []));
  return RISK_LEVELS.findLast((level) => levels.includes(level)) ?? null;
}

/** Article 36(1): a high risk that remains after measures goes to the authority before processing starts. */
export function needsPriorConsultation(type: AssessmentType, risks: Risk[]): boolean {
  return ASSESSMENT_TYPES[type].consultsAuthority && overallRisk(risks, 'residual') === 'high';
}

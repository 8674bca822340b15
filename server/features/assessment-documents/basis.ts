import { createHash } from 'node:crypto';
import type { Flow } from '#contract/rules/flow/flow';
import { needsPriorConsultation, riskRegister } from '#contract/rules/risk';
import type { AssessmentRow } from '#server/features/assessments/store';
import { fromJson } from '#server/platform/database/json';
import type { Basis } from '#server/platform/database/tables/assessment-documents';
import type { VersionRow } from './store';

/** Of what is now answered, so that changing an answer and changing it back leaves the document up to date. */
function hashOf({ questions }: Flow): string {
  const answers = questions.flatMap(({ key, value }) => (value ? [[key, value.text]] : []));
  return createHash('sha256').update(JSON.stringify(answers)).digest('hex');
}

export function basisOf({ type }: AssessmentRow, flow: Flow): Basis {
  // A high risk stays high until somebody has rated what the measures leave of it.
  const risks = riskRegister(flow).map((risk) => ({ ...risk, residual: risk.residual ?? risk.inherent }));
  const highRisks = risks.filter((risk) => needsPriorConsultation(type, [risk])).map(({ objectKey }) => objectKey);
  return { answersHash: hashOf(flow), highRisks };
}

export function isOutOfDate({ basis }: VersionRow, flow: Flow): boolean {
  return fromJson(basis).answersHash !== hashOf(flow);
}

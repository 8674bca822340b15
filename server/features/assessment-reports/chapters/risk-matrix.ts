import { riskRegister, type RiskStage } from '#contract/rules/risk';
import { levelOf, LIKELIHOODS, RISK_LEVEL_LABELS, SEVERITIES } from '#contract/rules/risk-scale';
import type { Cell } from '#server/platform/documents/blocks';
import type { Part } from '../writing/prose';
import { toneOf } from '../writing/tables';

/** Each cell names its level, so that the matrix can be read without its colours. */
export function riskMatrix(stage: RiskStage): Part {
  return ({ flow }) => {
    const risks = riskRegister(flow);
    if (!risks.some((risk) => risk[stage])) return [];
    const cell = (likelihood: number, severity: number): Cell => {
      const level = levelOf({ likelihood, severity });
      const here = risks.filter(
        ({ [stage]: rating }) => rating?.likelihood === likelihood && rating.severity === severity,
      );
      const references = here.map(({ number }) => `R${number}`).join(', ') || '–';
      return { text: `${RISK_LEVEL_LABELS[level]}\n${references}`, tone: toneOf(level) ?? 'neutral' };
    };
    const rows = SEVERITIES.map((name, row) => [
      `${name} harm`,
      ...LIKELIHOODS.map((_, column) => cell(column + 1, row + 1)),
    ]);
    const corner = stage === 'inherent' ? 'Before measures' : 'After measures';
    return [
      { kind: 'table', headings: [corner, ...LIKELIHOODS], shares: [0.25, 0.25, 0.25, 0.25], rows: rows.toReversed() },
    ];
  };
}

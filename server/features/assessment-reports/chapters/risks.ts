import { riskRegister, type RiskStage } from '#contract/rules/risk';
import { levelOf, RISK_LEVELS, scoreOf } from '#contract/rules/risk-scale';
import { spellList } from '#contract/rules/spell-list';
import type { Cell } from '#server/platform/documents/blocks';
import type { Concern } from '../reports/report';
import { all, ifEmpty, introduced, topic, type Part, type Sentence } from '../writing/prose';
import type { Scope } from '../writing/scope';
import { cellOf, graded, tableOf } from '../writing/tables';
import { asName, counted, numberInWords, quoted } from '../writing/words';
import { riskMatrix } from './risk-matrix';

const METHOD =
  'Each risk is rated by the harm that it could do to people. Its likelihood (remote, possible or probable) and its ' +
  'severity (minimal, significant or severe) each score from 1 to 3, and are multiplied: 1 or 2 is low, 3 or 4 is ' +
  'medium, and 6 or 9 is high.';

export const riskName = ({ number, name }: Scope): string => `R${number}. ${asName(name)}`;

function references(risks: { number: number }[]): string {
  return spellList(risks.map(({ number }) => `R${number}`));
}

/** Such as "two are high and one is low". */
function tally({ flow }: Scope, stage: RiskStage): string {
  const levels = riskRegister(flow).map(({ [stage]: rating }) => (rating ? levelOf(rating) : 'not yet rated'));
  const counts = [...RISK_LEVELS.toReversed(), 'not yet rated'].flatMap((level) => {
    const count = levels.filter((each) => each === level).length;
    if (count === levels.length) return `${['it is', 'both are'][count - 1] ?? 'all are'} ${level}`;
    return count === 0 ? [] : `${numberInWords(count)} ${count === 1 ? 'is' : 'are'} ${level}`;
  });
  return spellList(counts);
}

export const riskOverview: Sentence = (scope) => {
  const count = scope.items('risks').length;
  if (count === 0) return '';
  return `We have identified ${counted(count, 'risk')} to people. Before further measures, ${tally(scope, 'inherent')}; after them, ${tally(scope, 'residual')}.`;
};

export const riskAnalysis = all(
  ifEmpty('risks', 'No risk to people has been identified.'),
  introduced(
    METHOD,
    tableOf(
      'risks',
      ['Risk', 0.22, riskName],
      ['Cause', 0.31, 'risk_cause'],
      ['Harm', 0.31, 'risk_harm'],
      ['Before measures', 0.16, graded('risk_inherent')],
    ),
  ),
);

function measureRows(risk: Scope): Cell[][] {
  const reference = `R${risk.number}`;
  const measures = risk.each('risk_measures');
  if (measures.length === 0) return [[reference, cellOf(risk, 'risk_measures'), '', '']];
  return measures.map((measure) => [
    reference,
    asName(measure.name),
    cellOf(measure, 'measure_owner'),
    cellOf(measure, 'measure_date'),
  ]);
}

const measureTable: Part = (scope) => {
  const rows = scope.each('risks').flatMap(measureRows);
  return rows.length > 0
    ? [{ kind: 'table', headings: ['Risk', 'Measure', 'Owner', 'In place by'], shares: [0.08, 0.46, 0.24, 0.22], rows }]
    : [];
};

export const riskTreatment = all(
  topic('Measures against the risks', measureTable),
  topic(
    'Risk that remains',
    tableOf(
      'risks',
      ['Risk', 0.44, riskName],
      ['Before measures', 0.28, graded('risk_inherent')],
      ['After measures', 0.28, graded('risk_residual')],
    ),
  ),
  topic(
    'Risk matrix',
    introduced(
      'Likelihood rises from left to right, and severity from bottom to top.',
      riskMatrix('inherent'),
      riskMatrix('residual'),
    ),
  ),
);

export const riskConcerns: Concern = (scope) => {
  const start = scope.text('start_date');
  const register = riskRegister(scope.flow);
  const risks = scope.each('risks');
  const isLate = (measure: Scope): boolean => start !== undefined && (measure.text('measure_date') ?? '') > start;
  const change = ({ number }: Scope): number => {
    const { inherent, residual } = register[number - 1] ?? {};
    return inherent && residual ? scoreOf(residual) - scoreOf(inherent) : 0;
  };
  const about = (applies: (risk: Scope) => boolean, sentence: string): string[] =>
    risks.some(applies) ? [sentence.replace('{}', references(risks.filter(applies)))] : [];
  return [
    ...about(
      (risk) => risk.is('risk_inherent', 'high') && !risk.text('risk_residual'),
      'Until rated after measures, {} must be treated as high.',
    ),
    ...about(
      (risk) => risk.isNone('risk_measures') && change(risk) < 0,
      'The rating of {} falls although no measure is listed.',
    ),
    ...about((risk) => change(risk) > 0, 'The rating of {} is higher after measures than before.'),
    ...about(
      (risk) => risk.each('risk_measures').some(isLate),
      'At least one measure against {} falls due after the start date, so the rating after measures does not hold from the start.',
    ),
  ];
};

export function highRisks(scope: Scope): Scope[] {
  return scope.each('risks').filter((risk) => risk.is('risk_residual', 'high'));
}

export const highRiskRemains: Sentence = (scope) => {
  const risks = highRisks(scope).map(({ number, name }) => `${quoted(name)} (R${number})`);
  if (risks.length === 0) return '';
  return `After measures, ${risks.length === 1 ? 'this risk remains' : 'these risks remain'} high: ${spellList(risks)}.`;
};

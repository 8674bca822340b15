import {
  consultation,
  decision,
  description,
  existingSecurity,
  necessity,
  nextSteps,
  rights,
  screening,
} from '../chapters/dpia';
import { noSpecialCondition } from '../chapters/people-and-data';
import { highRiskRemains, highRisks, riskAnalysis, riskConcerns, riskOverview, riskTreatment } from '../chapters/risks';
import { activity, whoIsConcerned } from '../chapters/scope-and-review';
import { transferConcerns, transferOverview, transfers, unlistedTransfers } from '../chapters/transfers';
import { vendorConcerns, vendors } from '../chapters/vendors';
import { all, chapter, together, told, type Part, type Sentence } from '../writing/prose';
import type { Scope } from '../writing/scope';
import { phraseOf } from '../writing/words';
import { concern, NO_CONCLUSION, type Concern, type Report } from './report';

const isScreenedOut = (scope: Scope): boolean => scope.is('screening_decision', 'not_required');

const outcome: Sentence = (scope) => {
  if (isScreenedOut(scope))
    return 'A full DPIA is not required, because the activity is unlikely to put people at high risk.';
  return scope.text('decision') ? decision(scope) : NO_CONCLUSION;
};

const article36: Sentence = (scope) =>
  highRisks(scope).length > 0
    ? 'Under Article 36 GDPR, processing that carries such a risk may not start until the supervisory authority has been consulted.'
    : '';

const subject: Sentence = (scope) => {
  const processors = phraseOf(scope.find('processors'));
  const opening = isScreenedOut(scope)
    ? 'This document records the screening of'
    : 'This data protection impact assessment (DPIA) examines';
  return `${opening} ${activity(scope)}${processors && `, for which the data is handled on our behalf by ${processors}`}.`;
};

const concerns: Concern[] = [
  concern(
    (scope) => scope.is('decision', 'proceed', 'proceed_with_measures') && highRisks(scope).length > 0,
    'The decision is to go ahead although a high risk remains. Accepting the risk does not remove the duty to consult.',
  ),
  concern(
    (scope) => isScreenedOut(scope) && scope.items('risk_criteria').length >= 2,
    'The activity meets two or more of the regulators’ criteria, which normally calls for a full DPIA.',
  ),
  concern(
    (scope) => scope.is('uses_vendor', 'yes'),
    'A processor handles the data, and this assessment does not examine it.',
  ),
  concern(
    (scope) => scope.isNone('risks'),
    'No risk has been identified, although a DPIA must assess the risks to people.',
  ),
  noSpecialCondition,
  concern(
    (scope) => scope.is('automated_decisions', 'solely'),
    'Significant decisions are made by a system alone, which the law allows only on conditions.',
  ),
  vendorConcerns,
  unlistedTransfers('processors', 'vendor_locations'),
  transferConcerns,
  riskConcerns,
  concern(
    (scope) => scope.is('dpo_consulted', 'not_yet'),
    'Article 35(2) requires the advice of the data protection officer, who had not given it when this report was written. Any later advice is in the record of sign-off.',
  ),
  concern(
    (scope) => scope.is('dpo_followed', 'no'),
    'The data protection officer’s advice is not being followed in full.',
  ),
];

function dpia(...parties: Part[]): Report {
  return {
    conclusion: together(outcome, highRiskRemains, article36),
    grounds: all(told('screening_reasons'), told('decision_reasons')),
    overview: together(subject, whoIsConcerned, transferOverview, riskOverview),
    concerns,
    chapters: [
      screening,
      description,
      necessity,
      rights,
      ...parties,
      transfers,
      chapter('Risks to people', 'GDPR Article 35(7)(c)', riskAnalysis),
      chapter('Measures', 'GDPR Articles 32 and 35(7)(d)', existingSecurity, riskTreatment),
      consultation,
      nextSteps,
    ],
  };
}

export const dpiaWithOneVendor = dpia(chapter('The processor', 'GDPR Article 28', vendors));
export const dpiaWithSeveralVendors = dpia(chapter('The processors', 'GDPR Article 28', vendors));
export const dpiaInHouse = dpia();

import { overallRisk, riskRegister } from '#contract/rules/risk';
import { internalAccess, kindsOfData, ownSecurity, people, purposes, sensitiveData } from '../chapters/people-and-data';
import { highRiskRemains, riskAnalysis, riskConcerns, riskOverview, riskTreatment } from '../chapters/risks';
import { activity, review, whoIsConcerned } from '../chapters/scope-and-review';
import { transferConcerns, transferOverview, transfers, unlistedTransfers } from '../chapters/transfers';
import {
  bullets,
  chapter,
  chosen,
  ifEmpty,
  paragraph,
  point,
  runOn,
  says,
  together,
  told,
  topic,
  type Sentence,
} from '../writing/prose';
import { graded, itemName, tableOf } from '../writing/tables';
import { concern, inEach, NO_CONCLUSION, type Report } from './report';

const conclusion: Sentence = (scope) => {
  const risks = riskRegister(scope.flow);
  const high = highRiskRemains(scope);
  if (high)
    return `${high} A customer that cannot reduce such a risk must consult its supervisory authority before using the service.`;
  if (scope.isNone('risks')) return 'We have identified no risk to people.';
  if (risks.length === 0 || risks.some(({ residual }) => !residual)) return NO_CONCLUSION;
  return `Once the measures in this report are in place, the highest risk to people that we have identified is ${overallRisk(risks, 'residual')}.`;
};

const service = chapter(
  'The service',
  'GDPR Articles 28(3) and 35(7)(a)',
  told('customers', 'The customers for whom this report is written'),
  purposes,
  topic('From collection to deletion', told('data_flow'), point('How long it is kept', told('retention'))),
  topic(
    'How customers instruct us',
    told('instructions'),
    runOn(
      chosen('own_purposes', {
        no: 'We do not use customers’ data for any purpose of our own.',
        yes: 'We also use data for purposes of our own, for which we are a controller and which this report does not assess.',
      }),
      told('own_uses', 'The uses concerned'),
    ),
  ),
);

const data = chapter(
  'The data',
  'GDPR Article 28(3)',
  people,
  kindsOfData,
  sensitiveData,
  paragraph(says('own_locations', 'We store or access the data in {}.', 'No location has been given for the data.')),
);

const subProcessors = chapter(
  'Sub-processors',
  'GDPR Article 28(2) and (4)',
  paragraph(
    chosen('subprocessor_approval', {
      general:
        'Customers give a general authorisation for sub-processors. We give notice of each change, and they may object.',
      specific: 'We engage a sub-processor only after the customer has approved it.',
      forbidden: 'Our contract with customers allows no sub-processors.',
      unstated: 'Our contract with customers does not say how sub-processors are authorised.',
    }),
  ),
  ifEmpty('subprocessors', 'We use no sub-processors.'),
  tableOf(
    'subprocessors',
    ['Sub-processor', 0.25, itemName],
    ['Task', 0.4, 'subprocessor_task'],
    ['Locations', 0.19, 'subprocessor_locations'],
    ['Bound by our duties', 0.16, graded('subprocessor_terms')],
  ),
);

const security = chapter(
  'Security',
  'GDPR Article 32',
  ownSecurity,

  paragraph(
    says(
      'own_certifications',
      'We hold certificates or audit reports for {}.',
      'No certificate or audit report has been recorded for the service.',
    ),
  ),
  internalAccess,
  point('Keeping customers’ data apart', told('customer_separation')),
);

const help = chapter(
  'How we help customers',
  'GDPR Articles 28(3)(e) to (h) and 33(2)',
  topic('People’s requests', told('rights_support')),
  topic('Personal data breaches', told('breach_support')),
  topic('The end of the contract', told('exit_support')),
  topic('Audits', told('audit_support')),
);

export const processorInput: Report = {
  conclusion,
  grounds: paragraph(
    () =>
      'This report helps our customers with their own data protection impact assessments (DPIAs), and does not replace them. The lawful basis, the final judgement of risk and any consultation of the supervisory authority are for each customer, as controller.',
  ),
  overview: together(
    (scope) => `The subject of this report is ${activity(scope)}, which we provide as a processor.`,
    whoIsConcerned,
    transferOverview,
    riskOverview,
  ),
  concerns: [
    concern(
      (scope) => scope.is('own_purposes', 'yes'),
      'We use data for purposes of our own, which need a controller’s assessment.',
    ),
    concern(
      (scope) => scope.is('subprocessor_approval', 'forbidden', 'unstated') && scope.items('subprocessors').length > 0,
      'Sub-processors are used although the contract with customers does not authorise them.',
    ),
    inEach(
      'subprocessors',
      concern(
        (scope) => scope.is('subprocessor_terms', 'partly', 'no'),
        ({ name }) => `Contrary to Article 28(4), ${name} is not bound by all the duties that we owe to customers.`,
      ),
    ),
    unlistedTransfers('subprocessors', 'subprocessor_locations'),
    transferConcerns,
    riskConcerns,
  ],
  chapters: [
    service,
    data,
    subProcessors,
    transfers,
    security,
    help,
    chapter('Risks to people', 'GDPR Article 35(7)(c) and (d)', riskAnalysis, riskTreatment),
    chapter(
      'What customers must do',
      'GDPR Articles 24 and 35',
      bullets(
        'customer_duties',
        'Our ratings assume that each customer will do the following',
        'Our ratings assume no particular action by customers.',
      ),
      told('privacy_contact', 'Contact for further questions'),
    ),
    chapter('Review', '', review),
  ],
};

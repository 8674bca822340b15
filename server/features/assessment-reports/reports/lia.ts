import { kindsOfData, noSpecialCondition, people, sensitiveData } from '../chapters/people-and-data';
import { highRiskRemains, highRisks, riskAnalysis, riskConcerns, riskOverview, riskTreatment } from '../chapters/risks';
import { activity, controllers, review, whoIsConcerned } from '../chapters/scope-and-review';
import {
  all,
  chapter,
  chosen,
  forEach,
  ifEmpty,
  paragraph,
  point,
  runOn,
  says,
  together,
  told,
  topic,
  type Part,
  type Sentence,
} from '../writing/prose';
import { itemName, tableOf, toneOf } from '../writing/tables';
import { NOT_ANSWERED } from '../writing/words';
import { concern, NO_CONCLUSION, type Report } from './report';

const conclusion: Sentence = (scope) => {
  const [ending] = scope.flow.endings;
  if (ending) return `${ending.text}. ${ending.conclusion}`;
  if (!scope.text('lia_outcome')) return NO_CONCLUSION;
  return chosen('lia_outcome', {
    pass: 'We can rely on legitimate interests under Article 6(1)(f) GDPR for this processing.',
    pass_with_safeguards:
      'We can rely on legitimate interests under Article 6(1)(f) GDPR for this processing once the measures in this report are in place.',
    fail: 'We cannot rely on legitimate interests for this processing, because the interests and rights of the people concerned override ours.',
  })(scope);
};

const TESTS = [
  ['Purpose: is there a legitimate interest?', 'purpose_test'],
  ['Necessity: is the processing needed for it?', 'necessity_test'],
  ['Balance: does it hold against people’s interests and rights?', 'lia_outcome'],
] as const;
const RESULTS: Record<string, string> = { pass: 'Met', pass_with_safeguards: 'Met, with safeguards' };

const results: Part = (scope) => {
  const rows = TESTS.map(([test, questionId]) => {
    const [result] = scope.items(questionId);
    const open = scope.find(questionId) ? NOT_ANSWERED : 'Not reached';
    return [test, { text: result ? (RESULTS[result.id] ?? 'Not met') : open, tone: toneOf(result?.id) ?? 'neutral' }];
  });
  return [{ kind: 'table', headings: ['Test', 'Result'], shares: [0.68, 0.32], rows }];
};

const purpose = chapter(
  'The purpose test',
  'GDPR Article 6(1)(f) and Recital 47',
  controllers,
  paragraph(
    chosen('public_authority', {
      no: 'We are not acting as a public authority in the performance of its tasks, so this basis is open to us.',
      yes: 'We are a public authority performing its tasks, so this basis is not open to us.',
    }),
  ),
  ifEmpty('purposes', 'No purpose has been stated.'),
  forEach(
    'purposes',
    2,
    runOn(
      says(
        'interest_holder',
        'This purpose serves the interests of {}.',
        'Nobody has been named whose interest this purpose serves.',
      ),
      told('interest', 'What is at stake'),
    ),
  ),
  topic('Other rules that bear on the activity', told('other_rules')),
  topic(
    'Finding',
    paragraph(
      chosen('purpose_test', {
        pass: 'Each interest is lawful, clearly stated and real today. The purpose test is met.',
        fail: 'Not every interest is lawful, clearly stated and real today. The purpose test is not met.',
      }),
    ),
  ),
);

const necessity = chapter(
  'The necessity test',
  'GDPR Articles 5(1)(c) and 6(1)(f)',
  kindsOfData,
  told('retention', 'How long it is kept'),
  tableOf('purposes', ['Purpose', 0.32, itemName], ['How the processing achieves it', 0.68, 'purpose_need']),
  topic('Less intrusive alternatives', told('alternatives')),
  topic(
    'Finding',
    paragraph(
      chosen('necessity_test', {
        pass: 'The processing achieves its purpose, and nothing less intrusive would work as well. The necessity test is met.',
        alternative: 'A less intrusive way would work as well. The necessity test is not met.',
        ineffective: 'The processing would not achieve its purpose. The necessity test is not met.',
      }),
    ),
  ),
);

const balance = chapter(
  'The balancing test',
  'GDPR Article 6(1)(f) and Recital 47',
  topic('The people and their data', people, sensitiveData),
  topic(
    'What the people concerned expect',
    told('relationship', 'Our relationship with them'),
    runOn(
      chosen('expectations', {
        yes: 'Most would reasonably expect this use of their data.',
        partly: 'Only some would expect this use of their data, or they would expect only part of it.',
        no: 'This use of their data would surprise them.',
      }),
      told('expectations_evidence', 'Our evidence'),
    ),
    point('How they are informed', told('transparency')),
  ),
  topic(
    'Objections and marketing',
    told('objections', 'How people can object'),
    runOn(
      chosen('marketing', {
        no: 'The data is not used for direct marketing.',
        yes: 'The data is used for direct marketing, to which people have an absolute right to object.',
      }),
      told('marketing_rules', 'How the marketing rules are met'),
    ),
  ),
  topic(
    'Impact on people',
    paragraph(
      chosen('impact', {
        low: 'Before further safeguards, the processing would affect people little or not at all.',
        moderate: 'Before further safeguards, the processing could affect people noticeably, but not for long.',
        high: 'Before further safeguards, the processing could affect people seriously.',
      }),
    ),
    riskAnalysis,
  ),
  riskTreatment,
  topic(
    'Finding',
    paragraph(
      chosen('lia_outcome', {
        pass: 'The interests and rights of the people concerned do not override the interests pursued. The balancing test is met.',
        pass_with_safeguards:
          'With the measures in place, the interests and rights of the people concerned do not override the interests pursued. The balancing test is met on that condition.',
        fail: 'The interests and rights of the people concerned override the interests pursued. The balancing test is not met.',
      }),
    ),
  ),
);

export const legitimateInterests: Report = {
  conclusion: together(conclusion, highRiskRemains),
  grounds: all(told('decision_reasons'), results),
  overview: together(
    (scope) =>
      `This assessment tests whether ${activity(scope)} can rest on legitimate interests, for which all three tests must be met.`,
    whoIsConcerned,
    riskOverview,
  ),
  concerns: [
    noSpecialCondition,
    concern(
      (scope) =>
        scope.is('impact', 'high') ||
        scope.each('risks').some((risk) => risk.is('risk_inherent', 'high')) ||
        highRisks(scope).length > 0,
      'The processing could put people at high risk, so it should be screened for a data protection impact assessment.',
    ),
    concern(
      (scope) => scope.is('expectations', 'no'),
      'People would not expect this use of their data, which weighs heavily against it.',
    ),
    concern(
      (scope) => scope.is('vulnerable_people', 'children'),
      'Children are concerned, and Article 6(1)(f) gives their interests particular weight.',
    ),
    concern(
      (scope) => scope.is('marketing', 'yes'),
      'Marketing by email or text may need consent, whatever this assessment finds.',
    ),
    riskConcerns,
  ],
  chapters: [purpose, necessity, balance, chapter('Review', '', review)],
};

import { DATA_CATEGORIES } from '#server/features/assessments/templates/library/data';
import { risks } from './risks';
import { about, items, picked, type Script } from './script';

export const fraudChecks: Script = {
  activity_name: 'Fraud checks at the checkout',
  activity_summary:
    'Each online order will be scored for signs of card fraud. An order with a high score is held until a member of the payments team has looked at it.',
  regime: 'eu',
  activity_owner: 'Payments Manager',
  start_date: '2027-04-05',
  own_role: 'controller',
  public_authority: 'no',
  purposes: items({ fraud: 'Stopping orders paid for with stolen cards' }),
  ...about('fraud', {
    interest_holder: ['own', 'third_party'],
    interest: 'Fraudulent orders cost us €180,000 last year, and each one meant a disputed charge for a cardholder.',
    purpose_need:
      'In a trial on last year’s orders, comparing the address, device and order history caught four frauds in five.',
  }),
  other_rules:
    'Our card acquirer’s rules require fraud screening. Nothing is stored on or read from the customer’s device beyond what the browser sends.',
  purpose_test: 'pass',
  data_categories: picked(DATA_CATEGORIES, 'contact', 'transactions', 'device', 'profiles'),
  retention: 'scores for 13 months after the order, which is as long as a charge can be disputed',
  alternatives:
    'The bank’s own authentication is already in use, and did not stop these orders. Checking every order by hand would show staff more data and delay every customer.',
  necessity_test: 'pass',
  data_subjects: ['customers'],
  scale: 'About 90,000 shoppers a year in Ireland and France, of whom some 400 will have an order held.',
  data_sources: ['people', 'observed', 'records'],
  special_categories: [],
  offence_data: 'no',
  vulnerable_people: [],
  relationship: 'They are placing an order with us at that moment, and could easily shop elsewhere.',
  expectations: 'yes',
  expectations_evidence: 'In our survey of November 2026, 84% of customers assumed that we already made such checks.',
  transparency: 'A line beside the pay button mentions the check and links to our privacy notice.',
  marketing: 'no',
  objections:
    'They write to the privacy mailbox, and the Payments Manager replies within a week. Anyone may pay by bank transfer, which is not scored.',
  impact: 'moderate',
  ...risks({
    wrong_data: {
      cause: 'A customer who has just moved house looks like a fraudster.',
      harm: 'An honest order is delayed or cancelled.',
      before: [3, 1],
      after: [2, 1],
      measures: { human_review: ['Payments Manager', '2027-03-22'] },
    },
    discrimination: {
      cause: 'Postcodes stand in for income or origin.',
      harm: 'People in some districts have orders held more often.',
      before: [2, 2],
      after: [1, 2],
      measures: { bias_tests: ['Data Analyst', '2027-03-29'] },
    },
  }),
  lia_outcome: 'pass_with_safeguards',
  decision_reasons:
    'The losses are real, shoppers expect the check, and nobody is refused by the system alone. We will start once the bias test has been run.',
  decision_maker: 'Finance Director',
  review_date: '2028-04-05',
  review_triggers: 'Any sharing of scores with others, or more than 1% of orders being held.',
};

import { concern, inEach } from '../reports/report';
import { chapter, forEach, paragraph, says, type Sentence } from '../writing/prose';
import { facts, graded } from '../writing/tables';
import { countryInSentence, phraseOf } from '../writing/words';

export const transferOverview: Sentence = (scope) => {
  const countries = phraseOf(scope.find('destinations'));
  return countries && `Data is transferred to ${countries}.`;
};

export const transfers = chapter(
  'International transfers',
  'GDPR Articles 44 to 49',
  paragraph(
    says(
      'destinations',
      'Personal data is transferred to {}.',
      'No international transfer of the data has been identified.',
    ),
  ),
  forEach(
    'destinations',
    2,
    facts(
      'transfer_recipient',
      graded('transfer_basis'),
      'transfer_tools',
      graded('transfer_assessed'),
      'transfer_derogation',
    ),
  ),
);

const transfer =
  (fault: string): Sentence =>
  ({ name }) =>
    `The transfer to ${countryInSentence(name)} ${fault}.`;

export const transferConcerns = inEach(
  'destinations',
  concern(
    (scope) => scope.is('transfer_basis', 'none') || scope.isNone('transfer_tools'),
    transfer('has no valid ground, and is unlawful without one'),
  ),
  concern((scope) => scope.is('transfer_assessed', 'pending'), transfer('has not yet had a transfer risk assessment')),
  concern(
    (scope) => scope.is('transfer_assessed', 'failed'),
    transfer('was found not to protect the data enough, and must not start or continue'),
  ),
);

import { countryInSentence } from '#contract/rules/countries';
import { countryName, isAmong } from '#contract/rules/countries';
import { spellList } from '#contract/rules/spell-list';
import { concern, inEach, type Concern } from '../reports/report';
import { chapter, forEach, paragraph, says, type Sentence } from '../writing/prose';
import type { Scope } from '../writing/scope';
import { facts, graded } from '../writing/tables';
import { phraseOf } from '../writing/words';

export const transferOverview: Sentence = (scope) => {
  const countries = phraseOf(scope.find('destinations'));
  return countries && `The activity involves transfers to ${countries}.`;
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

const EEA = ['EU', 'ISL', 'LIE', 'NOR'];

/** The transfer most often missed is a supplier's support team abroad. */
export function unlistedTransfers(listId: string, locationsId: string): Concern {
  return (scope) => {
    if (!scope.text('destinations')) return [];
    // The UK finds the EEA adequate, so under its law a country there is no cause for concern.
    const near = scope.is('regime', 'eu') ? EEA : [...EEA, 'GBR'];
    const missed = (supplier: Scope): string =>
      spellList(
        supplier
          .items(locationsId)
          .filter(({ id }) => !isAmong(id, near) && !scope.is('destinations', id))
          .map(({ label }) => countryInSentence(label)),
      );
    return scope
      .each(listId)
      .filter(missed)
      .map((supplier) => `${supplier.name} handles data in ${missed(supplier)}, but no transfer there is recorded.`);
  };
}

export const transferConcerns = inEach(
  'destinations',
  concern(
    (scope) => scope.is('transfer_basis', 'dpf') && scope.name !== countryName('USA'),
    transfer('relies on the Data Privacy Framework, which covers only the United States'),
  ),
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

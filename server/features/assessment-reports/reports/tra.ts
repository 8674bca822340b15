import { spellList } from '#contract/rules/spell-list';
import { kindsOfData, people, purposes, sensitiveData } from '../chapters/people-and-data';
import { activity, review, whoIsConcerned } from '../chapters/scope-and-review';
import {
  all,
  bullets,
  chapter,
  chosen,
  forEach,
  ifEmpty,
  introduced,
  paragraph,
  runOn,
  says,
  together,
  told,
  type Part,
  type Sentence,
} from '../writing/prose';
import type { Scope } from '../writing/scope';
import { facts, graded, itemName, tableOf } from '../writing/tables';
import { counted, phraseOf } from '../writing/words';
import { concern, inEach, NO_CONCLUSION, type Concern, type Report } from './report';

const OUTCOMES = {
  proceed: 'may go ahead',
  proceed_with_measures: 'may go ahead only with the supplementary measures in this report',
  suspend: 'must be suspended, or must not start',
};

const conclusion: Sentence = (scope) => {
  const transfers = scope.each('transfers');
  const about = (those: Scope[], outcome: string): string[] =>
    those.length > 0
      ? [`The ${those.length === 1 ? 'transfer' : 'transfers'} to ${spellList(those.map(itemName))} ${outcome}.`]
      : [];
  const decided = Object.entries(OUTCOMES).flatMap(([id, outcome]) =>
    about(
      transfers.filter((each) => each.is('transfer_outcome', id)),
      outcome,
    ),
  );
  if (decided.length === 0) return NO_CONCLUSION;
  return [
    ...decided,
    ...about(
      transfers.filter((each) => !each.text('transfer_outcome')),
      'must still be decided',
    ),
  ].join(' ');
};

const subject: Sentence = (scope) => {
  const transfers = scope.each('transfers');
  const countries = spellList(
    [...new Set(transfers.map((each) => phraseOf(each.find('importer_country'))))].filter(Boolean),
  );
  const what = transfers.length > 0 ? counted(transfers.length, 'transfer') : 'the transfers';
  return `This assessment examines ${what} of personal data${countries && ` to ${countries}`}, as part of ${activity(scope)}.`;
};

const EU_TEST = 'Under the EU GDPR, protection must remain essentially equivalent to that in the EU.';
const UK_TEST = 'Under the UK GDPR, it must not be materially lower than in the UK.';

const localLaw: Part = (scope) => {
  const rounds = forEach(
    'transfers',
    2,
    told('access_laws', 'The powers of public authorities'),
    facts(graded('access_limits'), graded('access_oversight'), graded('access_redress')),
    told('request_history', 'Requests in practice'),
    bullets('law_sources', 'These findings rest on', 'No source has been given for these findings.'),
    paragraph(
      chosen('tool_effective', {
        yes: 'We conclude that the safeguards protect the data without further measures.',
        no: 'We cannot conclude that the safeguards alone protect the data, so supplementary measures are needed.',
      }),
    ),
  );
  const tests = [!scope.is('regime', 'uk') && EU_TEST, !scope.is('regime', 'eu') && UK_TEST].filter(Boolean);
  return introduced(
    [
      'Where a transfer rests on safeguards, local law and practice must not undermine the data’s protection.',
      ...tests,
    ].join(' '),
    rounds,
  )(scope);
};

const step = (number: number): string => `EDPB Recommendations 01/2020, step ${number}`;
const goesAhead = (scope: Scope): boolean => scope.is('transfer_outcome', 'proceed', 'proceed_with_measures');
const transfer = (applies: (scope: Scope) => boolean, fault: string): Concern =>
  concern(applies, (scope) => `The transfer to ${itemName(scope)} ${fault}.`);

export const transferRisk: Report = {
  conclusion,
  grounds: tableOf(
    'transfers',
    ['Importer', 0.26, itemName],
    ['Country', 0.15, 'importer_country'],
    ['Ground', 0.34, graded('transfer_basis')],
    ['Outcome', 0.25, graded('transfer_outcome')],
  ),
  overview: together(subject, whoIsConcerned),
  concerns: [
    inEach(
      'transfers',
      transfer(
        (scope) => scope.is('transfer_basis', 'none') || scope.isNone('transfer_tools'),
        'has no valid ground, and is unlawful without one',
      ),
      transfer(
        (scope) => scope.is('transfer_basis', 'dpf') && scope.items('importer_country').some(({ id }) => id !== 'USA'),
        'relies on the Data Privacy Framework, which covers only the United States',
      ),
      transfer(
        (scope) =>
          scope.is('tool_effective', 'no') &&
          (scope.is('transfer_outcome', 'proceed') || (goesAhead(scope) && scope.isNone('supplementary_measures'))),
        'is to go ahead without supplementary measures, although the safeguards alone were not found effective',
      ),
      transfer(
        (scope) => goesAhead(scope) && scope.is('key_holder', 'importer'),
        'is to go ahead although the importer can read the data, which promises in a contract cannot make up for',
      ),
      transfer(
        (scope) =>
          scope.is('tool_effective', 'yes') &&
          ['access_limits', 'access_oversight', 'access_redress'].some((id) => scope.is(id, 'no')),
        'is treated as protected although local law lacks an essential guarantee',
      ),
      transfer((scope) => scope.isNone('law_sources'), 'was assessed without any source on local law'),
      transfer(
        (scope) => scope.is('formalities_done', 'partly', 'no'),
        'rests on safeguards that are not yet binding and complete',
      ),
    ),
  ],
  chapters: [
    chapter(
      'The transfers',
      step(1),
      paragraph(
        chosen('exporter_role', {
          controller: 'We export the data as its controller.',
          processor: 'We export the data as a processor, on behalf of our customers.',
        }),
      ),
      purposes,
      people,
      kindsOfData,
      sensitiveData,
      ifEmpty('transfers', 'No importer has been named.'),
      forEach('transfers', 2, facts('importer_country', 'importer_role', 'transfer_route', 'onward_transfers')),
    ),
    chapter(
      'The ground for each transfer',
      `GDPR Articles 45, 46 and 49; ${step(2)}`,
      forEach(
        'transfers',
        2,
        facts(graded('transfer_basis'), 'adequacy_check', 'transfer_tools', 'transfer_derogation'),
      ),
    ),
    chapter('Local law and practice', `EU SCCs, Clause 14; ${step(3)}`, localLaw),
    chapter(
      'Supplementary measures',
      step(4),
      forEach(
        'transfers',
        2,
        runOn(
          together(
            says(
              'supplementary_measures',
              'The safeguards are supplemented by {}.',
              'No supplementary measure has been identified.',
            ),
            chosen('key_holder', {
              exporter: 'The importer can neither read the data nor obtain the keys to it.',
              importer: 'The importer can read the data.',
            }),
          ),
          told('measures_effect', 'The effect of the measures'),
        ),
      ),
    ),
    chapter('Formalities', step(5), forEach('transfers', 2, facts(graded('formalities_done'), 'formalities'))),
    chapter(
      'Decision and review',
      step(6),
      all(
        tableOf(
          'transfers',
          ['Importer', 0.24, itemName],
          ['Outcome', 0.22, graded('transfer_outcome')],
          ['Reasons', 0.54, 'transfer_reasons'],
        ),
        review,
      ),
    ),
  ],
};

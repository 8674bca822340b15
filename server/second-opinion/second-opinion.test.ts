import { expect, it } from 'vitest';
import { analyse } from '#server/analysis/analyse';
import { documentOf } from '#server/analysis/structure/test-document';
import { compareInsight } from './compare';
import { addSecondOpinion } from './second-opinion';

const SECRECY = 'Il Responsabile mantiene riservati i dati del Titolare.';
const DELETION = 'Il Responsabile cancella i dati entro 30 giorni più 60 giorni, ma ne tiene copia per il marketing.';
const TIMED = 'delete_data_does_contract_specify_time_period';
const claim = (point, quote, period = null) => ({ point, quote, period });

function review(claims, { pages = [SECRECY, DELETION], has_processor_terms = true } = {}) {
  const document = documentOf(...pages);
  const model = { name: 'test', roomFor: () => 5000, ask: async () => ({ has_processor_terms, claims }) };
  return addSecondOpinion(model, document, null, analyse(document, null));
}

it('grades wording that comes close, and a downgrade, as partial', async () => {
  const { clauses } = await review([
    claim('confidentiality.close', SECRECY),
    ...['a', 'b', 'c', 'kept'].map((point) => claim(`deletion_of_data.${point}`, DELETION)),
  ]);
  expect(clauses.confidentiality).toMatchObject({ status: 'partial', evidence: [{ element: null, quote: SECRECY }] });
  expect(clauses.deletion_of_data).toMatchObject({ status: 'partial', downgrades: [{ evidence: [{ page: 2 }] }] });
});

it.each([
  ['30 giorni', 30, true],
  ['30 giorni più 60 giorni', 90, true],
  ['30 giorni', 10, null],
  ['dieci giorni', 10, null],
  ['', 10, null],
  ['giorni', 0, null],
])('checks the period “%s”, given as %i days, against the quote', async (words, amount, value) => {
  const claims = [claim('confidentiality.a', SECRECY), claim(TIMED, DELETION, { words, amount, unit: 'days' })];
  expect((await review(claims)).insights[TIMED]).toMatchObject({ value, time_period: value && { amount } });
});

it('ignores a period on a claim that has no use for one', async () => {
  const { clauses } = await review([claim('confidentiality.a', SECRECY, { words: '', amount: 0, unit: 'days' })]);
  expect(clauses.confidentiality.status).toBe('met');
});

it('calls nothing missing while a page is unread', async () => {
  const { clauses } = await review([claim('confidentiality.a', SECRECY)], { pages: [SECRECY, ''] });
  expect([clauses.confidentiality.status, clauses.deletion_of_data.status]).toEqual(['met', 'not_assessed']);
});

it('assesses nothing in what the model finds to be no DPA', async () => {
  const { is_dpa, clauses, insights } = await review([], { has_processor_terms: false });
  expect([is_dpa, clauses.confidentiality.status, insights.includes_ccpa.value]).toEqual([false, 'not_assessed', null]);
});

it('declines a document that would take too many requests', async () => {
  const { model } = await review([], { pages: Array(1500).fill(DELETION) });
  expect(model.failure).toContain('more than 30 requests');
});

it('takes two days and 48 hours for the same answer', () => {
  const within = (amount, unit) => ({ value: true, time_period: { amount, unit }, evidence: [] });
  expect(compareInsight(within(48, 'hours'), within(2, 'days')).disagreement).toBeUndefined();
  expect(compareInsight(within(48, 'hours'), within(3, 'days')).disagreement).toEqual(within(3, 'days'));
});

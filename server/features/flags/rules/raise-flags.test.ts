import { expect, test } from 'vitest';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { DEFAULT_SETTINGS } from '../default-settings';
import { raiseFlags } from './raise-flags';

const NOWHERE = { country: null, region: null, follows_main_agreement: false };
const unread = byId(TEXT_INSIGHT_IDS, () => ({ value: null, time_period: null }));

/** What is raised for a sound vendor's DPA with these changes. */
function raised({ insights = {}, info = {}, entity = {}, ...changes }) {
  const summary = {
    declined: null,
    unread_pages: [],
    statuses: byId(CLAUSE_IDS, () => 'met'),
    digests: {},
    insights: { ...unread, ...insights },
    governing_law: { ...NOWHERE, country: 'IRL' },
    jurisdiction: NOWHERE,
    transfer_tools: [],
    ...changes,
  };
  const facts = { user_role: 'Controller', effective_date: '2025-01-01', summary, ...entity };
  const settings = { ...DEFAULT_SETTINGS, info: { ...DEFAULT_SETTINGS.info, ...info } };
  return raiseFlags(facts, settings).map(({ item, level, basis }) => `${item} ${level} ${basis}`);
}

test.each([
  [48, 'hours', false],
  [2, 'days', false],
  [49, 'hours', true],
  [1, 'business_days', true],
])('breach notice within %i %s is slower than 48 hours: %s', (amount, unit, isFlagged) => {
  const insights = { includes_breach_notification_time_period: { value: true, time_period: { amount, unit } } };
  expect(raised({ insights })).toEqual(isFlagged ? ['breach_notice medium preference'] : []);
});

test('ten business days’ notice can be shorter than 14 days, unless consent is needed anyway', () => {
  const notice = {
    prior_notification_new_subprocessor: { value: true, time_period: { amount: 10, unit: 'business_days' } },
  };
  expect(raised({ insights: notice })).toEqual(['subprocessor_notice low preference']);
  expect(raised({ insights: { ...notice, prior_permission_new_subprocessor: { value: true } } })).toEqual([]);
});

test('Privacy Shield is high as the only transfer tool, and low beside a valid one', () => {
  const insights = { includes_privacy_shield: { value: true } };
  expect(raised({ insights, transfer_tools: ['privacy_shield'] })).toEqual(['includes_privacy_shield high law']);
  expect(raised({ insights, transfer_tools: ['privacy_shield', 'scc_2021'] })).toEqual([
    'includes_privacy_shield low preference',
  ]);
});

test('what was not read raises nothing', () => {
  const statuses = byId(CLAUSE_IDS, () => 'not_assessed');
  expect(raised({ statuses, declined: 'In Polish', governing_law: NOWHERE })).toEqual([]);
  expect(raised({ unread_pages: [4], governing_law: NOWHERE })).toEqual([]);
});

test.each([
  [{ country: 'MLT' }, []],
  [{ follows_main_agreement: true }, []],
  [{ country: 'CHE' }, ['governing_law high preference']],
  [{ other: 'UNIDROIT Principles' }, ['governing_law high preference']],
  [{}, ['governing_law_empty low preference']],
])('where only the EU is accepted, the governing law %j raises %j', (place, expected) => {
  const info = { governing_law: { level: 'high', countries: ['EU'] } };
  expect(raised({ info, governing_law: { ...NOWHERE, ...place } })).toEqual(expected);
});

test('Article 28 is not asked of an independent controller, unless it also processes', () => {
  const statuses = { ...byId(CLAUSE_IDS, () => 'met'), confidentiality: 'missing' };
  expect(raised({ statuses, entity: { is_independent_controller: true, user_role: '' } })).toEqual([]);
  expect(raised({ statuses, entity: { is_independent_controller: true } })).toEqual(['confidentiality high law']);
});

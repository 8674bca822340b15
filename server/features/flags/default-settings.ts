import type { ClauseOrder, ClauseRules, InfoRules } from '#contract/flag-settings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { TEXT_INSIGHT_IDS } from '#contract/rules/insights';

export interface FlagSettings {
  order: ClauseOrder;
  clauses: ClauseRules;
  info: InfoRules;
}

const GDPR_APPLIES_FROM = '2018-05-25';
const EEA_AND_NEIGHBOURS = ['EU', 'ISL', 'LIE', 'NOR', 'CHE', 'GBR'];

export const DEFAULT_SETTINGS: FlagSettings = {
  order: CLAUSE_IDS.map((clause_id) => ({ clause_id, required: true })),
  clauses: byId(CLAUSE_IDS, () => ({ missing: 'high', partial: 'medium' })),
  info: {
    ...byId(TEXT_INSIGHT_IDS, () => ({ level: 'off', when: false }) as const),
    includes_old_SSC: { level: 'high', when: true },
    includes_privacy_shield: { level: 'high', when: true },
    processor_also_controller: { level: 'low', when: true },
    governing_law: { level: 'off', countries: EEA_AND_NEIGHBOURS },
    jurisdiction: { level: 'off', countries: EEA_AND_NEIGHBOURS },
    governing_law_empty: { level: 'low' },
    jurisdiction_empty: { level: 'off' },
    empty: { level: 'low' },
    before_date: { level: 'medium', date: GDPR_APPLIES_FROM },
    after_date: { level: 'off', date: '2030-01-01' },
    breach_notice: { level: 'medium', period: { amount: 48, unit: 'hours' } },
    subprocessor_notice: { level: 'low', period: { amount: 14, unit: 'days' } },
    deletion_period: { level: 'low', period: { amount: 90, unit: 'days' } },
  },
};

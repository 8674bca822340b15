import type { Template } from '#contract/questionnaire';
import { resources } from './library/resources';
import { basics, controllerRole } from './sections/basics';
import { balancingTest, liaConclusion, necessityTest, purposeTest } from './sections/legitimate-interests';
import { measures, risks } from './sections/risks';

/** Risks and measures are weighed in the balancing test, so they open with it. */
const inTheBalance = { needs: ['necessity_test'], legal_source: 'GDPR Art. 6(1)(f); Recital 75' };

export const legitimateInterests: Template = {
  type: 'lia_assessment',
  version: 1,
  sections: [
    basics(...controllerRole),
    purposeTest,
    necessityTest,
    balancingTest,
    { ...risks, ...inTheBalance },
    { ...measures, ...inTheBalance },
    liaConclusion,
  ],
  ai_resources: resources({
    required: ['acct_privacy_policy'],
    suggested: ['project_description'],
    optional: ['acct_data_retention_policy', 'consultation_record'],
  }),
};

import type { Template } from '#contract/questionnaire';
import { resources } from './library/resources';
import { basics } from './sections/basics';
import { assistance, assurance, customerData, handover, service, subProcessors } from './sections/processor';
import { measures, risks } from './sections/risks';
import { accessReview, security } from './sections/security';
import { transfers } from './sections/transfers';

export const processorInput: Template = {
  type: 'dpia_processor_only',
  version: 1,
  sections: [
    basics(),
    service,
    customerData,
    subProcessors,
    transfers,
    security(accessReview, ...assurance),
    assistance,
    risks,
    measures,
    handover,
  ],
  ai_resources: resources({
    required: ['acct_toms'],
    suggested: ['dpa', 'project_description', 'subprocessor_list'],
    optional: ['data_flow', 'acct_data_retention_policy'],
  }),
};

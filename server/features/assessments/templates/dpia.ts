import type { Template } from '#contract/questionnaire';
import { resources } from './library/resources';
import { basics, controllerRole, noVendor, oneVendor, severalVendors } from './sections/basics';
import { consultation, staffConsultation } from './sections/consultation';
import { decision } from './sections/decision';
import { description } from './sections/description';
import { necessity, rights } from './sections/necessity';
import { measures, risks } from './sections/risks';
import { screening } from './sections/screening';
import { accessReview, breachResponse, security } from './sections/security';
import { transfers } from './sections/transfers';
import { flowsBetweenVendors, vendors } from './sections/vendors';

const opening = [screening, description, necessity, rights];
const closing = [risks, measures, decision];

const withVendors = resources({
  required: ['dpa'],
  suggested: ['vendor_security', 'project_description', 'acct_privacy_policy', 'acct_toms'],
  optional: ['subprocessor_list', 'data_flow', 'acct_data_retention_policy', 'consultation_record'],
});

export const dpiaWithOneVendor: Template = {
  type: 'dpia_controller_processor',
  version: 1,
  sections: [
    basics(...controllerRole, oneVendor),
    ...opening,
    vendors('The vendor'),
    transfers,
    security(breachResponse),
    consultation(),
    ...closing,
  ],
  ai_resources: withVendors,
};

export const dpiaWithSeveralVendors: Template = {
  type: 'dpia_controller_processors',
  version: 1,
  sections: [
    basics(...controllerRole, severalVendors),
    ...opening,
    vendors('The vendors', flowsBetweenVendors),
    transfers,
    security(breachResponse),
    consultation(),
    ...closing,
  ],
  ai_resources: withVendors,
};

export const dpiaInHouse: Template = {
  type: 'dpia_controller_internal',
  version: 1,
  sections: [
    basics(...controllerRole, noVendor),
    ...opening,
    transfers,
    security(accessReview, breachResponse),
    consultation(staffConsultation),
    ...closing,
  ],
  ai_resources: resources({
    required: ['project_description'],
    suggested: ['acct_toms', 'acct_privacy_policy', 'acct_data_retention_policy'],
    optional: ['data_flow', 'consultation_record'],
  }),
};

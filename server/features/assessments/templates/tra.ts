import type { Template } from '#contract/questionnaire';
import { resources } from './library/resources';
import { basics } from './sections/basics';
import {
  exporterRole,
  formalities,
  localLaw,
  mapping,
  supplementaryMeasures,
  tools,
  transferConclusion,
} from './sections/transfer-assessment';

export const transferRisk: Template = {
  type: 'tra_assessment',
  version: 1,
  sections: [basics(exporterRole), mapping, tools, localLaw, supplementaryMeasures, formalities, transferConclusion],
  ai_resources: resources({
    required: ['transfer_contract'],
    suggested: ['country_report', 'vendor_security', 'transparency_report'],
    optional: ['subprocessor_list', 'data_flow'],
  }),
};

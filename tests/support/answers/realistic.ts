import type { Item } from '#contract/questionnaire';
import type { AssessmentType } from '#contract/rules/assessment-types';
import { fraudChecks } from './fraud-checks';
import { helpDesk, helpDeskInHouse, helpDeskWithTelephony } from './help-desk';
import { rotaService, rotaTransfers } from './rota-service';
import type { Script } from './script';

const VENDORS: Item[] = [
  { id: 'desk', label: 'Example Desk Ltd' },
  { id: 'voice', label: 'Example Voice B.V.' },
];

/** Complete answers for a type. On a real server, `vendors` must be the account's entities. */
export function realisticScript(type: AssessmentType, [host, telephony] = VENDORS): Script {
  const scripts = {
    dpia_controller_processor: () => helpDesk(host),
    dpia_controller_processors: () => helpDeskWithTelephony(host, telephony),
    dpia_controller_internal: () => helpDeskInHouse,
    dpia_processor_only: () => rotaService,
    lia_assessment: () => fraudChecks,
    tra_assessment: () => rotaTransfers,
  };
  return scripts[type]();
}

import type { Wording } from '../wording';
import { assistance } from './assistance';
import { audits } from './audits';
import { breaches } from './breaches';
import { common } from './common';
import { confidentiality } from './confidentiality';
import { deletion } from './deletion';
import { description } from './description';
import { document } from './document';
import { instructions } from './instructions';
import { rights } from './rights';
import { security } from './security';
import { subProcessors } from './sub-processors';

export const wording: Wording = {
  common,
  document,
  description,
  instructions,
  confidentiality,
  security,
  subProcessors,
  rights,
  breaches,
  assistance,
  deletion,
  audits,
};

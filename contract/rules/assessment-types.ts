export const ASSESSMENT_TYPE_IDS = [
  'dpia_controller_processor',
  'dpia_controller_processors',
  'dpia_controller_internal',
  'dpia_processor_only',
  'lia_assessment',
  'tra_assessment',
] as const;
export type AssessmentType = (typeof ASSESSMENT_TYPE_IDS)[number];

interface TypeFacts {
  name: string;
  /** What the law calls it. */
  title: string;
  description: string;
  needsEntity: boolean;
  /** Article 36 binds the controller who carries out a DPIA, and nobody else. */
  consultsAuthority: boolean;
}

const DPIA = 'Data protection impact assessment';

export const ASSESSMENT_TYPES: Record<AssessmentType, TypeFacts> = {
  dpia_controller_processor: {
    name: 'DPIA with one vendor',
    title: DPIA,
    description: 'You decide why personal data is used, and one vendor handles it for you.',
    needsEntity: true,
    consultsAuthority: true,
  },
  dpia_controller_processors: {
    name: 'DPIA with several vendors',
    title: DPIA,
    description: 'You decide why personal data is used, and several vendors handle it for you.',
    needsEntity: false,
    consultsAuthority: true,
  },
  dpia_controller_internal: {
    name: 'DPIA for in-house processing',
    title: DPIA,
    description: 'You decide why personal data is used, and no vendor handles it.',
    needsEntity: false,
    consultsAuthority: true,
  },
  dpia_processor_only: {
    name: 'DPIA input as a processor',
    title: 'Processor’s input to a data protection impact assessment',
    description: 'You handle personal data for customers, who need facts for their own DPIAs.',
    needsEntity: false,
    consultsAuthority: false,
  },
  lia_assessment: {
    name: 'Legitimate interests assessment',
    title: 'Legitimate interests assessment',
    description: 'An LIA: may your own interests justify this use of data?',
    needsEntity: false,
    consultsAuthority: false,
  },
  tra_assessment: {
    name: 'Transfer risk assessment',
    title: 'Transfer risk assessment',
    description: 'A TRA: does data stay protected outside the EEA or the UK?',
    needsEntity: false,
    consultsAuthority: false,
  },
};

export const ASSESSMENT_SORTS = ['newest', 'oldest', 'isDone', 'isNotDone', 'a-z', 'z-a'] as const;
export type AssessmentSort = (typeof ASSESSMENT_SORTS)[number];

export const FILL_IN_ALL = 'Please fill in all the fields';

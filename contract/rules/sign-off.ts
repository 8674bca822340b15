export const FIRST_SECTION_FIRST = 'Please complete the first section of the assessment questionnaire';

export const OPINIONS = ['proceed', 'proceed_with_changes', 'do_not_proceed', 'no_dpo'] as const;
export type Opinion = (typeof OPINIONS)[number];

/** Article 35(2) asks for the advice of the data protection officer “where designated”. */
export const OPINION_LABELS: Record<Opinion, string> = {
  proceed: 'The processing can go ahead',
  proceed_with_changes: 'The processing can go ahead with changes',
  do_not_proceed: 'The processing should not go ahead',
  no_dpo: 'No data protection officer is designated',
};

export const OBSTACLES = {
  no_advice: 'Record the advice of the data protection officer first.',
  no_consultation:
    'A high risk remains. Consult the supervisory authority (Article 36 GDPR) and record that first, or reduce the risk and regenerate the document.',
} as const;
export type Obstacle = keyof typeof OBSTACLES;

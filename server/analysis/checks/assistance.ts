import type { Check } from '../grading/check';
import type { Rule } from '../grading/rule';
import { negotiationNotes } from './negotiation-notes';

export const assistance: Check = (search, wording) => {
  const { assistance: w, common } = wording;
  const helps: Partial<Rule> = { does: w.help, notBy: 'controller', unless: [common.controllerAssists] };
  const assessments = search.find({ says: [w.impactAssessment], ...helps });
  const consultation = search.find(
    { says: [w.priorConsultation], ...helps },
    { says: [w.consultationInContext], about: w.impactAssessment, ...helps, loose: true },
  );
  return {
    elements: { a: assessments, b: consultation },
    close: search.find({
      says: [w.compliance],
      does: common.assist,
      notBy: 'controller',
      unless: [common.controllerAssists, w.specificHelp],
      notUnder: w.specificHelp,
      loose: true,
    }),
    notes: negotiationNotes(search, wording, [...assessments, ...consultation]),
  };
};

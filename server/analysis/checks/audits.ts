import { type Check, ifFound } from '../grading/check';
import { beside } from './negotiation-notes';

export const audits: Check = (search, { audits: w, common }) => {
  const right = search.find(
    { says: [w.audit], does: w.allowAudit, unless: [w.otherAudits] },
    { says: [w.audit], does: w.controllerMayAudit, unless: [w.otherAudits] },
    { says: [w.audit], does: w.helpWithAudit, unless: [w.otherAudits], loose: true },
  );
  const information = search.find(
    { says: [w.proofOfCompliance], does: w.supply, unless: [w.otherInformation] },
    { says: [w.reports, w.forController], does: w.supply, unless: [w.otherInformation] },
    {
      says: [w.information],
      does: w.supply,
      under: w.topic,
      notBy: 'controller',
      unless: [w.otherInformation],
      loose: true,
    },
  );
  return {
    elements: {
      a: [...information, ...beside(search, right, w.records).map((match) => ({ ...match, loose: true }))],
      b: right,
    },
    withdrawn: { b: search.find({ says: [w.reportsOnly], unless: [w.fallback] }) },
    notes: [
      { text: 'Audits need advance notice.', matches: ifFound(right, search.find({ says: [w.notice, w.audit] })) },
      {
        text: 'The number of audits is limited.',
        matches: ifFound(right, search.find({ says: [w.frequency], about: w.audit, unless: [w.otherAudits] })),
      },
      {
        text: 'The controller bears the cost of an audit.',
        matches: ifFound(right, search.find({ says: [common.charge, w.audit] })),
      },
    ],
  };
};

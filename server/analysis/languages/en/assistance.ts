import { common } from './common';

const ARTICLES = '(articles | article | art | arts)';
const RANGE = `${ARTICLES} (32 | 33 | 34 | 35) (to | through | and | until)? (33 34 35 (and)? | 34 35 (and)?)? 36`;

export const assistance = {
  topic: 'impact assessment* | dpia* | prior consultation*',
  help: `${common.assist} |
    (provide* | supply | make* available | furnish | give) ~10 (information | documentation) | contribut* | support | (provide* | give) input`,
  impactAssessment: `!<(transfer) impact (assessment* | analys*) | dpia | dpias | pia | pias |
    (data protection | privacy) (risk)? assessment* | ${RANGE} | ${ARTICLES} 35 |
    assess* ~2 impact* of ~3 processing | assessment* of ~3 impact`,
  priorConsultation: `prior consultation* | consult* ~10 (authorit* | regulator* | commissioner | ico) |
    (regulat* | authority | supervisory) consultation* | (assessment* | dpia*) ~6 consultation* | ${RANGE} |
    ${ARTICLES} 36`,
  compliance: `(assist* | help* | cooperat* | support*) ~16 ((compliance | comply | complying | meet* | fulfil*) ~8
      (obligations | law | laws | gdpr | legislation) | obligations under ~4 (law | laws | gdpr | legislation) |
      (with | its) (gdpr | data protection | compliance) obligations | gdpr compliance)`,
  /** Help that another clause covers, and so is not help in general. */
  specificHelp: `data subject* | request* ~4 (from | by) | consumer* | individual* | rights | BREACH | breach* |
    incident* | audit* | demonstrat* | transfer* | such request* | clauses | exporter`,
  consultationInContext: `(interaction* | discussion* | engagement* | dealings | communicat*) with ~3 (authorit* |
      regulator*)`,
};

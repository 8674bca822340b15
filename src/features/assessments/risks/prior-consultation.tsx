import type { ReactElement } from 'react';
import { needsPriorConsultation, riskRegister } from '#contract/rules/risk';
import { Notice } from '#src/ui/notice';
import { useQuestionnaire } from '../questionnaire/use-questionnaire';
import { useAssessment } from '../use-assessment';

export function PriorConsultation(): ReactElement | null {
  const { type } = useAssessment();
  const { flow } = useQuestionnaire().state.context;
  if (!needsPriorConsultation(type, riskRegister(flow))) return null;
  return (
    <Notice tone="bad">
      <strong>A high risk remains: consult your supervisory authority before you start (Article 36)</strong>
      <p>
        Management cannot simply accept it. Either add measures that bring it down, or send this assessment to the
        authority, which has eight weeks to answer and may take six more.
      </p>
    </Notice>
  );
}

import { useSearchParams } from 'react-router-dom';
import { DOCUMENT_PANELS, type DocumentPanel } from '#contract/rules/assessment-addresses';
import { useSession } from '#src/lib/session';
import { useAssessment } from '../use-assessment';

/** The panel that the address names, or else the one in which something waits. */
export function useFirstPanel(): DocumentPanel {
  const [params] = useSearchParams();
  const { isApproved, approverId } = useAssessment();
  const isMineToApprove = approverId === useSession()?.user_id && !isApproved;
  return DOCUMENT_PANELS.find((panel) => panel === params.get('panel')) ?? (isMineToApprove ? 'sign-off' : 'outline');
}

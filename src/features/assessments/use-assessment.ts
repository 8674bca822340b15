import type { UseQueryResult } from '@tanstack/react-query';
import { useOutletContext, useParams } from 'react-router-dom';
import type { AssessmentInfo } from '#contract/assessments';
import { useRead } from '#src/lib/queries';

/** Reads the assessment that the address names. */
export function useAssessmentQuery(): UseQueryResult<AssessmentInfo> {
  const { assessmentId = '' } = useParams();
  return useRead(
    '/api/dpia/get_info',
    { dpia_id: assessmentId },
    { isPending: ({ aiResources }) => aiResources.some(({ status }) => status === 'reading') },
  );
}

/** For the builder's tabs, which are shown only once it has loaded. */
export function useAssessment(): AssessmentInfo {
  return useOutletContext<AssessmentInfo>();
}

import { BadgeCheck, Clock, FilePen, ListTodo, MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Assessment } from '#contract/assessments';
import { countOf } from '#contract/rules/count-of';
import { useSession } from '#src/lib/session';
import { Badge } from '#src/ui/badge';

function Stage({ isDocumentCreated, isApproved, approverId }: Assessment): ReactElement {
  const isMine = approverId === useSession()?.user_id;
  if (isApproved)
    return (
      <Badge $tone="good">
        <BadgeCheck /> Approved
      </Badge>
    );
  if (approverId && isDocumentCreated)
    return (
      <Badge $tone={isMine ? 'warning' : 'neutral'}>
        <Clock /> {isMine ? 'For you to approve' : 'Awaiting approval'}
      </Badge>
    );
  return (
    <Badge $tone="neutral">
      {isDocumentCreated ? (
        <>
          <FilePen /> Draft
        </>
      ) : (
        <>
          <ListTodo /> No document yet
        </>
      )}
    </Badge>
  );
}

/** How far an assessment's document has come, as badges for a row. */
export function AssessmentStatus({ assessment }: { assessment: Assessment }): ReactElement {
  return (
    <>
      <Stage {...assessment} />
      {assessment.openComments > 0 && (
        <Badge $tone="neutral">
          <MessageSquare /> {countOf(assessment.openComments, 'open comment')}
        </Badge>
      )}
    </>
  );
}

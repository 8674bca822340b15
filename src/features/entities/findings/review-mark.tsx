import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DpaAnalysis } from '#contract/dpas';
import { formatDate } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';

export function ReviewMark({ dpa_id, review }: Pick<DpaAnalysis, 'dpa_id' | 'review'>): ReactElement {
  const mark = useAction('/api/entity/mark_dpa_reviewed');
  return (
    <Row $spread>
      <Muted>
        {review ? `Reviewed by ${review.by} on ${formatDate(review.at)}.` : 'Nobody has reviewed these findings yet.'}
      </Muted>
      {useCan('user') && (
        <Button
          $small
          $look={review ? 'quiet' : 'plain'}
          busy={mark.isPending}
          onClick={() => mark.mutate({ dpa_id, reviewed: !review })}
        >
          {review ? (
            'Undo'
          ) : (
            <>
              <CheckCheck /> Mark as reviewed
            </>
          )}
        </Button>
      )}
    </Row>
  );
}

import { useState, type ReactElement } from 'react';
import type { RegisterGap } from '#contract/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { AnswerDialog, type SharedGap } from './answer-dialog';

/** The fields that several records lack, the commonest first. */
function sharedGapsOf(gaps: RegisterGap[]): SharedGap[] {
  return ROPA_TEXT_FIELDS.map((field) => ({
    field,
    records: gaps.filter(({ empty_fields }) => empty_fields.includes(field)),
  }))
    .filter(({ records }) => records.length > 1)
    .toSorted((a, b) => b.records.length - a.records.length);
}

export function AnswerSeveral({ gaps }: { gaps: RegisterGap[] }): ReactElement {
  // As they stood on opening, so that the choices do not move under the user.
  const [asked, setAsked] = useState<SharedGap[]>();
  const shared = sharedGapsOf(gaps);
  return (
    <>
      {useCan('user') && shared.length > 0 && (
        <Button $small onClick={() => setAsked(shared)}>
          Answer for several records
        </Button>
      )}
      {asked && <AnswerDialog shared={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { DraftFields } from '#contract/notifications';
import { NOT_YET_KNOWN } from '#contract/rules/incident-parts';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';

/** A breach is reported without undue delay, and its details may follow (Art. 33(2) and (4) GDPR). */
export function NotYetKnown({ blanks }: { blanks: string[] }): ReactElement | null {
  const { getValues, setValue } = useFormContext<DraftFields>();
  if (blanks.length === 0) return null;

  function fillTheRest(): void {
    for (const name of blanks.filter((blank) => !getValues('merge_values')[blank]?.trim()))
      setValue(`merge_values.${name}`, NOT_YET_KNOWN, { shouldDirty: true });
  }

  return (
    <Row>
      <Button $small onClick={fillTheRest}>
        Mark the rest “{NOT_YET_KNOWN}”
      </Button>
      <Muted>Do not wait for every fact.</Muted>
    </Row>
  );
}

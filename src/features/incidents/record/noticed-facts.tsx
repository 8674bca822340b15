import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FACT_LABELS, FACTS } from '#contract/rules/incident-parts';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { useIncident } from '../use-incident';
import type { RecordValues } from './record-values';

export function NoticedFacts(): ReactElement | null {
  const { noticed_facts } = useIncident();
  const { setValue, setFocus } = useFormContext<RecordValues>();
  const values = useWatch<RecordValues>();
  const lacking = FACTS.filter((fact) => noticed_facts[fact] && !values[fact]);
  const [first] = lacking;
  if (!first) return null;

  const copy = (): void => {
    for (const fact of lacking) setValue(fact, noticed_facts[fact] ?? '', { shouldDirty: true });
    setFocus(first);
  };
  return (
    <Notice tone="neutral">
      <p>
        <strong>The notice says more than this record:</strong> {lacking.map((fact) => FACT_LABELS[fact]).join('; ')}.
      </p>
      <Button $small onClick={copy}>
        Copy from the notice
      </Button>
    </Notice>
  );
}

import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Incident, IncidentFields } from '#contract/incidents';
import { useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { toast } from '#src/ui/toast-store';
import { useKeptForm } from '../forms/use-kept-form';
import { recordValues, storedFields, toFields, toValues, type RecordValues } from './record-values';

interface RecordForm {
  form: UseFormReturn<RecordValues>;
  notice: ReactNode;
  save: (values: RecordValues) => Promise<void>;
}

export function useRecordForm(incident: Incident): RecordForm {
  const { incident_id } = incident;
  const form = useSchemaForm(recordValues, toValues(incident));
  const base = useRef(storedFields(incident));
  const edits = useEdits(storedFields(incident));
  const stored = JSON.stringify(storedFields(incident));
  const shown = useRef(stored);
  const edit = useWrite('/api/incident/edit');

  function beginWith(fields: IncidentFields): void {
    base.current = fields;
    shown.current = JSON.stringify(fields);
    edits.beginWith(fields);
  }
  function showStored(): void {
    form.reset(toValues(incident));
    beginWith(storedFields(incident));
  }
  const options = { getBase: () => base.current, onRestore: beginWith, onDiscard: showStored };
  const { notice, forget } = useKeptForm(`incident/${incident_id}`, form, options);

  // Several people work on one incident, so a form that holds nothing unsaved shows what they have added.
  const { isDirty } = form.formState;
  const follow = useEffectEvent(showStored);
  useEffect(() => {
    if (!isDirty && stored !== shown.current) follow();
  }, [isDirty, stored]);

  async function save(values: RecordValues): Promise<void> {
    const [sent, fields] = [structuredClone(form.getValues()), toFields(values, base.current)];
    await edits.save(fields, (update_data, previous_data) => edit({ incident_id, update_data, previous_data }));
    await forget();
    base.current = fields;
    // Whatever was typed meanwhile stays, as a further change.
    const typed = form.getValues();
    form.reset(sent);
    form.reset(typed, { keepDefaultValues: true });
    toast('Record saved');
  }

  return { form, notice, save };
}

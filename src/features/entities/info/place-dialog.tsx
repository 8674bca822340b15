import { useRef, type ReactElement } from 'react';
import { z } from 'zod';
import type { Dpa } from '#contract/entities';
import { line } from '#contract/fields';
import { FACT_LABELS } from '#contract/rules/facts';
import type { PLACE_ITEMS } from '#contract/rules/flags';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { PlaceFields } from '#src/shared/place-fields';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

export type PlaceField = (typeof PLACE_ITEMS)[number];
type Place = Pick<Dpa, 'country' | 'region' | 'other'>;

const optionalLine = line().transform((text) => text || null);
const placeForm = z.object({ country: optionalLine, region: optionalLine, other: optionalLine });

export function placeOf(dpa: Dpa, field: PlaceField): Place {
  if (field === 'governing_law') return { country: dpa.country, region: dpa.region, other: dpa.other };
  return { country: dpa.jurisdiction_country, region: dpa.jurisdiction_region, other: dpa.jurisdiction_other };
}

export function PlaceDialog({
  dpa,
  field,
  onClose,
}: {
  dpa: Dpa;
  field: PlaceField;
  onClose: () => void;
}): ReactElement {
  const { entity_id } = useEntity();
  const place = placeOf(dpa, field);
  const form = useSchemaForm(placeForm, {
    country: place.country ?? '',
    region: place.region ?? '',
    other: place.other ?? '',
  });
  const update = useWrite('/api/entity/update_dpa_info');
  const seen = useRef<Place | undefined>(place);

  async function save(update_data: Place): Promise<void> {
    await update({
      entity_id,
      dpa_id: dpa.dpa_id,
      field_to_update: field,
      update_data,
      previous_data: seen.current,
    }).catch(explainConflict(() => (seen.current = undefined)));
    toast(`${FACT_LABELS[field]} saved`);
  }

  return (
    <FormDialog title={FACT_LABELS[field]} form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <PlaceFields country="country" region="region" />
      <TextField
        name="other"
        label="Other"
        hint="For what no country describes, such as a body of arbitration rules."
      />
    </FormDialog>
  );
}

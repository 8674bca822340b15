import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { DraftFields } from '#contract/notifications';
import { countOf } from '#contract/rules/count-of';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Labelled } from '#src/ui/labelled';
import { Muted, Stack } from '#src/ui/layout';
import { readVendorFacts } from './vendor-facts';

/** Fills in the blanks about a sub-processor. It replaces what it filled in before, and never what was typed. */
export function FromVendor({ blanks }: { blanks: string[] }): ReactElement {
  const { getValues, setValue } = useFormContext<DraftFields>();
  const [vendor, setVendor] = useState<PickedEntity | null>(null);
  const filledIn = useRef<Record<string, string>>({});

  const fill = useMutation({
    async mutationFn(entityId: string) {
      const facts = await readVendorFacts(entityId);
      const typed = getValues('merge_values');
      const free = blanks.filter((name) => name in facts && (!typed[name] || typed[name] === filledIn.current[name]));
      for (const name of free) setValue(`merge_values.${name}`, facts[name] ?? '', { shouldDirty: true });
      filledIn.current = facts;
      return free.filter((name) => facts[name]).length;
    },
  });

  function choose(entity: PickedEntity | null): void {
    setVendor(entity);
    if (entity) fill.mutate(entity.entity_id);
  }

  const outcome = fill.isSuccess && `${countOf(fill.data, 'blank')} filled in. Check each before you send it.`;
  return (
    <Stack $gap={1}>
      <Labelled label="Fill in from a vendor on record">
        <EntityPicker immediate={false} value={vendor} onChange={choose} />
      </Labelled>
      <Muted aria-live="polite">
        {fill.error?.message ?? (outcome || 'From its info, its contacts and its ROPA.')}
      </Muted>
    </Stack>
  );
}

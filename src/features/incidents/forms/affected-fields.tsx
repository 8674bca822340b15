import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { z } from 'zod';
import type { Affected } from '#contract/incidents';
import { namedEntity } from '#contract/notifications-recipients';
import { EntityPicker } from '#src/shared/entity-picker';
import { Chip } from '#src/ui/chips';
import { CheckboxField, Field, RadioField } from '#src/ui/fields';
import { Muted, Row, Stack } from '#src/ui/layout';

export const affectedFields = z.object({
  scope: z.enum(['all', 'some', 'none'], 'Say which customers are affected'),
  chosen: z.array(namedEntity),
});
export type AffectedFields = z.infer<typeof affectedFields>;

export const hasChosen = ({ scope, chosen }: AffectedFields): boolean => scope !== 'some' || chosen.length > 0;
export const NONE_CHOSEN = { path: ['chosen'], error: 'Choose at least one customer' };

export function affectedOf({ scope, chosen }: AffectedFields): Affected {
  if (scope === 'all') return scope;
  return scope === 'some' ? chosen.map(({ entity_id }) => entity_id) : [];
}

const SCOPES = [
  { value: 'all', label: 'All customers', hint: 'Everyone we process for' },
  { value: 'some', label: 'Some customers' },
  { value: 'none', label: 'None, or not yet known', hint: 'They can be added later' },
];

function Chosen(): ReactElement {
  const { setValue } = useFormContext<AffectedFields>();
  const chosen = useWatch<AffectedFields, 'chosen'>({ name: 'chosen' });
  const without = (id: string): typeof chosen => chosen.filter(({ entity_id }) => entity_id !== id);
  const choose = (next: typeof chosen): void => setValue('chosen', next, { shouldDirty: true });
  return (
    <Stack $gap={2}>
      <Field name="chosen" label="Add a customer">
        {({ id, 'aria-describedby': about }) => (
          <EntityPicker
            id={id}
            aria-describedby={about}
            immediate={false}
            withArchived
            value={null}
            onChange={(entity) => entity && choose([...without(entity.entity_id), entity])}
          />
        )}
      </Field>
      <Row $gap={1}>
        {chosen.map(({ entity_id, entity_name }) => (
          <Chip
            key={entity_id}
            type="button"
            aria-label={`Remove ${entity_name}`}
            onClick={() => choose(without(entity_id))}
          >
            {entity_name} <X />
          </Chip>
        ))}
      </Row>
    </Stack>
  );
}

export function AffectedField({ mayBeNone }: { mayBeNone?: boolean }): ReactElement {
  const scope = useWatch<AffectedFields, 'scope'>({ name: 'scope' });
  const options = SCOPES.filter(({ value }) => mayBeNone === true || value !== 'none');
  return (
    <>
      <RadioField name="scope" label="Which customers’ data is affected?" options={options} />
      {scope === 'some' && <Chosen />}
    </>
  );
}

export function ControllerFields(): ReactElement {
  return (
    <Stack as="fieldset" $gap={1}>
      <legend style={{ padding: 0, fontWeight: 550 }}>Is any of it our own data?</legend>
      <Muted>Such as our staff’s or our users’. As controller, we have 72 hours to tell the authority.</Muted>
      <CheckboxField name="controller_eu" label="Yes, under the EU GDPR" />
      <CheckboxField name="controller_uk" label="Yes, under the UK GDPR" />
    </Stack>
  );
}

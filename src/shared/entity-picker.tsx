import { Combobox, ComboboxInput, ComboboxOption, ComboboxOptions } from '@headlessui/react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ROLE_LABELS } from '#contract/rules/roles';
import { useRead } from '#src/lib/queries';
import { Input } from '#src/ui/controls';
import { Muted } from '#src/ui/layout';
import { floating } from '#src/ui/menu';
import { color, layer, radius, space } from '#src/ui/theme';

const SHOWN = 20;

export interface PickedEntity {
  entity_id: string;
  entity_name: string;
}

const Options = styled(ComboboxOptions).attrs({ anchor: { to: 'bottom start', gap: 4, padding: 8 }, modal: false })`
  ${floating}
  --anchor-max-height: ${space(80)};
  z-index: ${layer.dialog + 1};
  width: var(--input-width);
  min-width: ${space(60)};
  [role='option'] {
    padding: ${space(1.5, 2.5)};
    border-radius: ${radius.control};
  }
  [data-focus] {
    background: ${color.sunken};
  }
`;

function Matches({ txt, withArchived }: { txt: string; withArchived?: boolean }): ReactElement {
  const query = {
    status: withArchived ? undefined : 'Active',
    txt,
    sortBy: 'a-z',
    page: 1,
    recordsPerPage: SHOWN,
  } as const;
  const { data, error } = useRead('/api/entity/get_all', query, { keepPrevious: true });
  const more = data && data.total > SHOWN && 'Type to find others';
  const remark = data ? more || (data.total === 0 && 'No entity has this name') : (error?.message ?? 'Loading');
  return (
    <>
      {data?.entities.map(({ entity_id, entity_name, user_role, active }) => (
        <ComboboxOption key={entity_id} value={{ entity_id, entity_name }}>
          {entity_name}
          <Muted>
            {ROLE_LABELS[user_role]}
            {!active && ' · Archived'}
          </Muted>
        </ComboboxOption>
      ))}
      {remark && (
        <ComboboxOption disabled value={null}>
          <Muted>{remark}</Muted>
        </ComboboxOption>
      )}
    </>
  );
}

interface Props extends Pick<
  ComponentProps<'input'>,
  'id' | 'placeholder' | 'disabled' | `aria-${'label' | 'labelledby' | 'describedby' | 'invalid'}`
> {
  value: PickedEntity | null;
  /** Whether the focus alone opens the list. */
  immediate?: boolean;
  withArchived?: boolean;
  /** Given null when the text is emptied. */
  onChange: (entity: PickedEntity | null) => void;
}

/** Finds one of the account's active entities by part of its name. */
export function EntityPicker({
  value,
  onChange,
  disabled,
  immediate = true,
  withArchived,
  ...input
}: Props): ReactElement {
  const [txt, setTxt] = useState('');
  return (
    <Combobox
      immediate={immediate}
      by="entity_id"
      value={value}
      onChange={onChange}
      onClose={() => setTxt('')}
      disabled={disabled}
    >
      <ComboboxInput
        as={Input}
        autoComplete="off"
        maxLength={200}
        placeholder="Find an entity by name"
        displayValue={(entity: PickedEntity | null) => entity?.entity_name ?? ''}
        onChange={({ target }) => setTxt(target.value)}
        {...input}
      />
      <Options>
        <Matches txt={txt} withArchived={withArchived} />
      </Options>
    </Combobox>
  );
}

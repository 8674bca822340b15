import type { ReactElement } from 'react';
import { itemsIn } from '#contract/rules/flow/values';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Stack } from '#src/ui/layout';
import { AddEntity } from '../../add-entity';
import { ChosenList } from './chosen-list';
import type { InputProps } from './input-props';
import { NoneTick, orUnanswered } from './tick';

export function EntityInput({ question, reply, onChange, naming }: InputProps<'entity'>): ReactElement {
  const chosen = itemsIn(reply.answer);
  const without = (id: string): typeof chosen => chosen.filter((other) => other.id !== id);
  const add = (entity: PickedEntity | null): void => {
    if (!entity) return;
    const item = { id: entity.entity_id, label: entity.entity_name };
    onChange({ answer: question.many ? [...without(item.id), item] : [item] });
  };
  return (
    <Stack $gap={2}>
      <ChosenList items={chosen} onRemove={({ id }) => onChange({ answer: orUnanswered(without(id)) })} />
      <EntityPicker {...naming} immediate={false} value={null} onChange={add} />
      <AddEntity onAdded={add} />
      {chosen.length === 0 && <NoneTick answer={reply.answer} onChange={onChange} />}
    </Stack>
  );
}

import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { MAX_ITEM_LENGTH, MAX_ITEMS, type Item } from '#contract/questionnaire';
import { itemsIn } from '#contract/rules/flow/values';
import { Button } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { Muted, Row, Stack } from '#src/ui/layout';
import { focusAnswer } from '../focus-answer';
import { newId } from '../new-id';
import { ChosenList } from './chosen-list';
import { oneLine, type InputProps } from './input-props';
import { ItemLabel } from './item-label';
import { Library } from './library';
import { NoneTick, orUnanswered } from './tick';

export function ListInput({
  question,
  within,
  reply,
  onChange,
  naming,
}: InputProps<'list'> & { within: Item[] }): ReactElement {
  const items = itemsIn(reply.answer);
  // What is being typed is an item from its first letter, so it is saved even if Enter is never pressed.
  const [typingId, setTypingId] = useState(newId);
  const [removed, setRemoved] = useState<{ item: Item; index: number } | null>(null);
  const typing = items.find(({ id }) => id === typingId);
  const noun = question.item_name ?? 'item';

  const set = (next: Item[]): void => {
    if (next.length <= MAX_ITEMS) onChange({ answer: orUnanswered(next) });
  };
  const without = (id: string): Item[] => items.filter((item) => item.id !== id);
  const put = (item: Item): void =>
    set(
      items.some(({ id }) => id === item.id)
        ? items.map((each) => (each.id === item.id ? item : each))
        : [...items, item],
    );
  const type = (label: string): void => (label.trim() ? put({ id: typingId, label }) : set(without(typingId)));

  function startAnother(): void {
    setTypingId(newId());
    focusAnswer();
  }

  function finishItem(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !typing) return;
    event.preventDefault();
    startAnother();
  }

  function remove(item: Item): void {
    setRemoved({ item, index: items.indexOf(item) });
    set(without(item.id));
  }

  return (
    <Stack $gap={2}>
      {question.picks && <Library picks={question.picks} within={within} items={items} onAdd={put} onRemove={remove} />}
      <ChosenList
        items={without(typingId)}
        onRemove={remove}
        labelOf={(item, index) => (
          <ItemLabel name={`${noun} ${index + 1}`} label={item.label} onChange={(label) => put({ ...item, label })} />
        )}
      />
      <Row $gap={1} style={{ flexWrap: 'nowrap' }}>
        <Input
          {...naming}
          data-autofocus
          autoComplete="off"
          maxLength={MAX_ITEM_LENGTH}
          placeholder={`${question.picks ? 'Or type your own' : 'Type one'} ${noun}, then press Enter`}
          value={typing?.label ?? ''}
          onChange={({ target }) => type(oneLine(target.value))}
          onKeyDown={finishItem}
        />
        <Button disabled={!typing} onClick={startAnother}>
          Add
        </Button>
      </Row>
      {items.length >= MAX_ITEMS && <Muted role="alert">A list holds {MAX_ITEMS} items.</Muted>}
      {removed && !items.some(({ id }) => id === removed.item.id) && (
        <Row>
          <Muted>Removed “{removed.item.label}”.</Muted>
          <Button $small onClick={() => set(items.toSpliced(removed.index, 0, removed.item))}>
            Undo
          </Button>
        </Row>
      )}
      {items.length === 0 && <NoneTick answer={reply.answer} onChange={onChange} />}
    </Stack>
  );
}

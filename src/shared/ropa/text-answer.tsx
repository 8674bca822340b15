import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dutiesOf, MAX_ROPA_TEXT, NONE, type Duty } from '#contract/rules/ropa';
import { partId } from '#contract/rules/ropa-addresses';
import { ROPA_CHOICES } from '#contract/rules/ropa-choices';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import { Button } from '#src/ui/button';
import { TextArea } from '#src/ui/controls';
import { TypedText } from '#src/ui/item-list';
import { Muted } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { FieldFrame } from './field-frame';
import { HINTS, OFFERS_NONE } from './form-layout';
import { PickList } from './pick-list';
import type { RecordEditing } from './record-editing';
import { useSavedValue } from './use-saved-value';

const Growing = styled(TextArea)`
  field-sizing: content;
  max-height: ${space(100)};
`;

function dutyNote(duties: Duty[]): string | undefined {
  const need = duties[0]?.need;
  if (!need) return undefined;
  return `Art. ${duties.map(({ article }) => article).join(', ')}${need === 'required' ? '' : `, ${need}`}`;
}

/** Saves when the focus leaves it. */
export function TextAnswer({ field, record, onSave, below }: RecordEditing & { field: RopaTextField }): ReactElement {
  const saved = useSavedValue(record[field], async (update_data, previous_data) =>
    onSave?.({ field_to_update: field, update_data, previous_data }),
  );
  const [id, label, choices] = [partId(record.ropa_id, field), ROPA_LABELS[field], ROPA_CHOICES[field]];
  const frame = {
    id,
    label,
    note: dutyNote(dutiesOf(field, record.user_role)),
    isGap: record.completeness.gaps.includes(field),
  };

  if (!onSave) {
    return (
      <FieldFrame {...frame}>
        {record[field] ? <TypedText>{record[field]}</TypedText> : <Muted>Not answered</Muted>}
        {below?.(field)}
      </FieldFrame>
    );
  }

  function answerNone(): void {
    // The button is about to go.
    document.getElementById(id)?.focus();
    saved.save(NONE);
  }

  const tools = (
    <>
      {OFFERS_NONE.includes(field) && !saved.value && (
        <Button $small $look="quiet" aria-label={`None: ${label}`} onClick={answerNone}>
          None
        </Button>
      )}
      {choices && <PickList label={label} choices={choices} text={saved.value} onChange={saved.save} />}
    </>
  );
  return (
    <FieldFrame {...frame} hint={HINTS[field]} saved={saved} tools={tools}>
      <Growing
        id={id}
        aria-describedby={`${id}-about`}
        rows={Math.min(saved.value.split('\n').length + Math.floor(saved.value.length / 90), 16)}
        maxLength={MAX_ROPA_TEXT}
        placeholder="Not answered"
        value={saved.value}
        onChange={({ target }) => saved.type(target.value)}
        onBlur={() => saved.state.is === 'typing' && saved.save(saved.value)}
      />
      {below?.(field)}
    </FieldFrame>
  );
}

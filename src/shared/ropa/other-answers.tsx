import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { calendarDate } from '#contract/fields';
import { ROLES, type Role } from '#contract/rules/roles';
import { partId } from '#contract/rules/ropa-addresses';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { formatDate } from '#src/lib/format';
import { Input, Select } from '#src/ui/controls';
import { IconButton } from '#src/ui/icon-button';
import { Muted, Row } from '#src/ui/layout';
import { EntityPicker } from '../entity-picker';
import { FieldFrame } from './field-frame';
import { ROLE_CHOICES } from './form-layout';
import type { RecordEditing } from './record-editing';
import { useSavedValue } from './use-saved-value';

export function RoleAnswer({ record, onSave }: RecordEditing): ReactElement {
  const saved = useSavedValue(record.user_role, async (update_data, previous_data) =>
    onSave?.({ field_to_update: 'user_role', update_data, previous_data }),
  );
  const id = partId(record.ropa_id, 'user_role');
  return (
    <FieldFrame id={id} label={ROPA_LABELS.user_role} isGap={!record.user_role} saved={onSave && saved}>
      {onSave ? (
        <Select id={id} value={saved.value} onChange={({ target }) => saved.save(target.value as Role)}>
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {ROLE_CHOICES[role]}
            </option>
          ))}
        </Select>
      ) : (
        <p>{ROLE_CHOICES[record.user_role]}</p>
      )}
    </FieldFrame>
  );
}

export function ReviewAnswer({ record, onSave }: RecordEditing): ReactElement {
  const saved = useSavedValue(record.review_date, async (update_data, previous_data) =>
    onSave?.({ field_to_update: 'review_date', update_data, previous_data }),
  );
  const id = partId(record.ropa_id, 'review_date');
  // A year that is still being typed is a date too, so only a likely one is saved at once.
  const enter = (date: string): void =>
    calendarDate.safeParse(date).success ? saved.save(date) : saved.type(date || null);
  return (
    <FieldFrame id={id} label={ROPA_LABELS.review_date} saved={onSave && saved}>
      {onSave && (
        <Input
          id={id}
          type="date"
          max="9999-12-31"
          value={saved.value ?? ''}
          onChange={({ target }) => enter(target.value)}
          onBlur={() => saved.state.is === 'typing' && saved.save(saved.value)}
        />
      )}
      {!onSave && (record.review_date ? <p>{formatDate(record.review_date)}</p> : <Muted>Not set</Muted>)}
    </FieldFrame>
  );
}

export function LinksAnswer({ record, onSave }: RecordEditing): ReactElement {
  const ids = record.linked_entities.map(({ entity_id }) => entity_id);
  const saved = useSavedValue(ids, async (update_data, previous_data) =>
    onSave?.({ field_to_update: 'linked_entities', update_data, previous_data }),
  );
  const id = partId(record.ropa_id, 'linked_entities');
  return (
    <FieldFrame
      id={id}
      label={ROPA_LABELS.linked_entities}
      hint="The vendors and customers that take part."
      saved={onSave && saved}
    >
      {onSave && (
        <EntityPicker
          id={id}
          aria-describedby={`${id}-about`}
          immediate={false}
          value={null}
          onChange={(entity) => entity && saved.save([...new Set([...saved.value, entity.entity_id])])}
        />
      )}
      {!onSave && ids.length === 0 && <Muted>None are linked</Muted>}
      <Row $gap={3}>
        {record.linked_entities.map(({ entity_id, entity_name }) => (
          <Row key={entity_id} $gap={0.5}>
            <Link to={`/entity/${entity_id}`}>{entity_name}</Link>
            {onSave && (
              <IconButton
                icon={X}
                label={`Unlink ${entity_name}`}
                onClick={() => saved.save(saved.value.filter((other) => other !== entity_id))}
              />
            )}
          </Row>
        ))}
      </Row>
    </FieldFrame>
  );
}

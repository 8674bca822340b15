import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { EntityRecord, EntityRopa } from '#contract/entity-ropa';
import type { Evidence } from '#contract/findings';
import { SIDES, type Side } from '#contract/rules/ropa';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import type { FieldChange } from '#src/shared/ropa/record-editing';
import { RecordForm } from '#src/shared/ropa/record-form';
import { Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { TabRow } from '#src/ui/tabs';
import { FieldNote } from './field-note';
import { RemoveButton } from './record-actions';
import { StartPrompt } from './record-prompts';
import { RecordStatus } from './record-status';

const SIDE_LABELS: Record<Side, string> = { Controller: 'They process for us', Processor: 'We process for them' };

interface Props {
  ropa: EntityRopa;
  side: Side;
  record: EntityRecord | undefined;
  shown: Evidence | undefined;
  onShow: (evidence: Evidence) => void;
}

export function RecordPanel({ ropa, side, record, shown, onShow }: Props): ReactElement {
  const { entity_id, user_role, flags } = ropa;
  const update = useWrite('/api/entity/ropa/update_entity_ropa');
  const canEdit = useCan('user');
  async function save(change: FieldChange): Promise<void> {
    if (change.field_to_update !== 'linked_entities') await update({ entity_id, side, ...change });
  }

  return (
    <Stack $gap={6}>
      {user_role === 'Both' && (
        <TabRow as="nav" aria-label="Records">
          {SIDES.map((each) => (
            <Link key={each} to={`?side=${each}`} aria-current={each === side && 'page'}>
              {SIDE_LABELS[each]}
            </Link>
          ))}
        </TabRow>
      )}
      {flags
        .filter(({ flag }) => flag === 'set_aside')
        .map(({ text }) => (
          <Notice key={text} tone="neutral">
            {text}
          </Notice>
        ))}
      {record ? (
        <>
          <RecordStatus record={record} side={side} flags={flags.filter((flag) => flag.side === side)} />
          <RecordForm
            key={record.ropa_id}
            record={record}
            onSave={canEdit ? save : undefined}
            below={(field) => <FieldNote field={field} record={record} shown={shown} onShow={onShow} />}
          />
          {canEdit && <RemoveButton side={side} />}
        </>
      ) : (
        <StartPrompt side={side} />
      )}
    </Stack>
  );
}

import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Evidence } from '#contract/findings';
import type { UploadDetails, UploadInFull } from '#contract/uploads';
import { call } from '#src/lib/api';
import { explainConflict } from '#src/lib/conflict';
import { formatDate } from '#src/lib/format';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { EntityFields, entityForm, typedDetailsOf } from '#src/shared/entity-fields';
import { Quote } from '#src/shared/quote';
import { Form } from '#src/ui/form';
import { Stack } from '#src/ui/layout';
import { color, space } from '#src/ui/theme';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { DestinationChoice } from './destination-choice';
import { inTurn } from './use-edit';

/** Keeps the submit button in view, however long the quotes above it are. */
const Pinned = styled.div`
  fieldset > :has(> [type='submit']) {
    position: sticky;
    bottom: ${space(-4)};
    margin: ${space(-2, 0, -4)};
    padding: ${space(3, 0)};
    background: ${color.surface};
  }
`;

interface Props {
  upload: UploadInFull;
  shown?: Evidence;
  onShow: (evidence: Evidence) => void;
}

export function DetailsForm({ upload, shown, onShow }: Props): ReactElement {
  const { upload_que_id, entity_name, user_role, effective_date, sources, date_candidates } = upload;
  const form = useSchemaForm(entityForm, typedDetailsOf(upload));
  const { dirtyFields } = form.formState;
  const run = useWrite('/api/upload_que/functions');
  const navigate = useNavigate();
  const seen = useRef<Partial<UploadDetails>>({});

  // Proposals may arrive while the user types, and replace only what has not been touched.
  useEffect(() => {
    const stored = { entity_name, user_role, effective_date };
    const untouched = Object.entries(stored).filter(([field]) => !(field in form.formState.dirtyFields));
    Object.assign(seen.current, Object.fromEntries(untouched));
    form.reset(typedDetailsOf(stored), { keepDirtyValues: true });
  }, [form, entity_name, user_role, effective_date]);

  async function process(details: UploadDetails): Promise<void> {
    const typed = Object.entries(details).filter(([field]) => field in dirtyFields);
    // Where it goes may have been changed a moment ago. A name typed here undoes a match by the old one.
    const { join } = (await inTurn(() => call('/api/upload_que/get_entity', { upload_que_id }))).entity_info_from_que;
    const { entity_id } = await run({
      upload_que_id,
      function: 'process',
      update_data: Object.fromEntries(typed),
      previous_data: seen.current,
      join_entity_id: (!dirtyFields.entity_name && upload.join?.entity_id && join?.entity_id) || undefined,
      set_as_active_dpa: upload.duplicate_of ? false : undefined,
    }).catch(explainConflict((field) => (seen.current = { ...seen.current, [field]: undefined })));
    await navigate(`/entity/${entity_id}/dpa`, { ...AFTER_SAVING, replace: true });
  }

  // Alone, an upload can join only an entity that exists.
  const isMatchUndone = dirtyFields.entity_name && upload.destination === 'proposed';
  const joinShown = upload.join?.entity_id && !isMatchUndone ? upload.join : null;

  const source = (evidence: Evidence | null, otherwise: string): ReactNode => {
    if (upload.entity_status === 'reading') return undefined;
    return evidence ? <Quote evidence={evidence} shown={shown} lines={2} onShow={onShow} /> : otherwise;
  };
  const hints = {
    entity_name: source(sources.entity_name, 'No name was found in the contract, so this is from the file’s name.'),
    user_role: source(
      sources.user_role,
      'Your company’s name was not found among the parties, so this is for you to say.',
    ),
    effective_date:
      date_candidates.length > 0
        ? `The contract’s date could mean ${date_candidates.map(formatDate).join(' or ')}. Enter the right one.`
        : source(sources.effective_date, 'No date was found in the contract. You may leave this empty.'),
  };

  return (
    <Pinned>
      <Form form={form} onSubmit={process} submitLabel="Process" readOnly={!useCan('user')}>
        {upload.entity_status === 'ready' && (
          <Stack $gap={1}>
            <strong aria-hidden>Goes to</strong>
            <DestinationChoice upload={{ ...upload, join: joinShown }} />
          </Stack>
        )}
        <EntityFields hints={hints} />
      </Form>
    </Pinned>
  );
}

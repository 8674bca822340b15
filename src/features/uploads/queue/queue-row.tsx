import { replaceEqualDeep } from '@tanstack/react-query';
import { memo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { formatDate } from '#src/lib/format';
import { Muted, Row } from '#src/ui/layout';
import { color, space, text } from '#src/ui/theme';
import { RowTick } from '#src/ui/ticks';
import type { Picking } from '#src/ui/use-selection';
import { describeDestination, DestinationChoice } from '../destination-choice';
import { Outcome } from '../outcome';
import { DeleteButton, RetryButton } from '../upload-actions';
import { DateCell, NameCell, RoleCell } from './cells';
import { Tick } from './queue-grid';
import { pathOf } from './views';

const FileLink = styled(Link)`
  ${text.detail}
  align-self: flex-start;
  max-width: 100%;
  padding-block: ${space(0.5)};
  color: ${color.muted};
`;

const Fixed = styled.p`
  padding-block: ${space(1.5)};
`;

function Details({ upload, canEdit }: { upload: Upload; canEdit: boolean }): ReactElement {
  const { user_role, effective_date, date_candidates, join } = upload;
  const keptRole = join?.user_role;
  return (
    <>
      <td data-label="Role">
        {canEdit && !keptRole ? <RoleCell upload={upload} /> : <Fixed>{ROLE_LABELS[keptRole || user_role]}</Fixed>}
        {keptRole && <Muted>Set on the entity</Muted>}
      </td>
      <td data-label="Date">
        {canEdit ? (
          <DateCell upload={upload} />
        ) : (
          <Fixed>{effective_date ? formatDate(effective_date) : 'No date'}</Fixed>
        )}
        {!effective_date && date_candidates.length > 0 && (
          <Muted>{date_candidates.map(formatDate).join(' or ')}?</Muted>
        )}
      </td>
      <td data-label="Goes to">
        {canEdit ? <DestinationChoice upload={upload} /> : <Fixed>{describeDestination(upload)}</Fixed>}
      </td>
      <td data-label="Checks">
        <Outcome upload={upload} />
      </td>
    </>
  );
}

// Selecting all must not draw every field again.
const [StillName, StillDetails] = [memo(NameCell), memo(Details)];

interface Props {
  upload: Upload;
  canEdit: boolean;
  isSelected: boolean;
  onPick: (picking: Picking) => void;
}

function BareRow({ upload, canEdit, isSelected, onPick }: Props): ReactElement {
  const { upload_que_id: id, failure } = upload;
  return (
    <tr data-selected={isSelected || undefined}>
      <td>
        {canEdit && (
          <Tick>
            <RowTick rowKey={id} name={upload.dpa_file_name} isSelected={isSelected} onPick={onPick} />
          </Tick>
        )}
      </td>
      <td>
        {!failure && (canEdit ? <StillName upload={upload} /> : <Fixed>{upload.entity_name}</Fixed>)}
        {upload.legal_name_behind && <Muted>{upload.legal_name_behind}</Muted>}
        <FileLink to={`/upload-que/item/${id}`} aria-label={`Review ${pathOf(upload)}`}>
          {pathOf(upload)}
        </FileLink>
      </td>
      {failure ? (
        <td colSpan={4}>
          <Row $spread>
            <Outcome upload={upload} />
            {canEdit && <RetryButton upload={upload} />}
          </Row>
        </td>
      ) : (
        <StillDetails upload={upload} canEdit={canEdit} />
      )}
      <td>{canEdit && <DeleteButton upload={upload} />}</td>
    </tr>
  );
}

/** Compared by value, since each fetch of the list gives new objects. */
export const QueueRow = memo(BareRow, (before, after) => replaceEqualDeep(before, after) === before);

import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Backup, BackupType } from '#contract/assessment-documents';
import { formatInstant } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { Dialog } from '#src/ui/dialog';
import { Muted } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { color, media, radius, space } from '#src/ui/theme';
import { useDocument } from '../document-context';
import { VersionView } from './version-view';

const TYPE_LABELS: Record<BackupType, string> = {
  generated: 'Generated',
  autosave: 'Autosave',
  manual: 'Kept on request',
  restored: 'Restored',
  before_regeneration: 'Before regenerating',
  before_restore: 'Before restoring',
  before_conflict: 'Before a conflict',
  conflict: 'Kept from a conflict',
  advised: 'Advised on',
  approved: 'Approved',
};

const Split = styled.div`
  display: grid;
  grid-template-columns: ${space(64)} minmax(0, 1fr);
  gap: ${space(6)};
  > ol {
    max-height: calc(55dvh + ${space(24)});
    overflow-y: auto;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
    gap: ${space(2)};
    > ol {
      max-height: ${space(44)};
    }
  }
`;

const Choice = styled.button`
  display: grid;
  width: 100%;
  padding: ${space(2, 3)};
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
  outline-offset: -2px;
  &:hover {
    background: ${color.sunken};
  }
  &[aria-current='true'] {
    background: ${color.accentWash};
    box-shadow: inset 0 0 0 1px ${color.accentDeep};
  }
`;

/** `kept` starts at the backup that the user's last conflict made. */
export type VersionsStart = 'current' | 'kept';

interface Props {
  start: VersionsStart;
  onClose: () => void;
}

function Versions({ versions, start, onClose }: Props & { versions: Backup[] }): ReactElement {
  const [number, setNumber] = useState<number>();
  const userId = useSession()?.user_id;
  const current = versions.find(({ is_current }) => is_current);
  const kept = versions.find(
    ({ backup_type, author }) => start === 'kept' && backup_type === 'conflict' && author === userId,
  );
  const chosen = versions.find(({ doc_version_id }) => doc_version_id === number) ?? kept ?? current;
  return (
    <Split>
      <ol aria-label="Versions">
        {versions.map((version) => (
          <li key={version.doc_version_id}>
            <Choice type="button" aria-current={version === chosen} onClick={() => setNumber(version.doc_version_id)}>
              <strong>
                {TYPE_LABELS[version.backup_type]}
                {version.is_current && ' (current)'}
              </strong>
              <Muted as="span">
                Version {version.doc_version_id} · {version.author_name}
              </Muted>
              <Muted as="span">{formatInstant(version.created)}</Muted>
            </Choice>
          </li>
        ))}
      </ol>
      {chosen && current && <VersionView chosen={chosen} current={current} onDone={onClose} />}
    </Split>
  );
}

export function VersionsDialog(props: Props): ReactElement {
  const query = useRead('/api/dpia/doc_get_backups', { dpia_id: useDocument().dpia_id, without_text: true });
  return (
    <Dialog title="Versions" wide="very" onClose={props.onClose}>
      <Loaded query={query}>{({ backup_dpia_docs }) => <Versions {...props} versions={backup_dpia_docs} />}</Loaded>
    </Dialog>
  );
}

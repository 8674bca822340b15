import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { countOf } from '#contract/rules/count-of';
import { DPA_FILE_HINT } from '#src/shared/dpa-files';
import { Button } from '#src/ui/button';
import { DropZone } from '#src/ui/drop-zone';
import { Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { space } from '#src/ui/theme';
import { WorkBar } from '../work-bar';
import type { Sending } from './use-sending';

const Summary = styled.summary`
  min-height: ${space(6)};
  cursor: pointer;
`;

const FEW = 5;

function LeftOut({ sending: { unsent, systemFiles, retry, dismiss } }: { sending: Sending }): ReactElement {
  return (
    <Notice tone={unsent.length > 0 ? 'bad' : 'neutral'}>
      {unsent.length > 0 && (
        <details open={unsent.length <= FEW}>
          <Summary>{countOf(unsent.length, 'file was', 'files were')} not uploaded</Summary>
          <ul aria-label="Files not uploaded">
            {unsent.map(({ file, reason }, index) => (
              <li key={index}>
                <strong>{file.path}</strong>: {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
      {systemFiles.length > 0 && (
        <details>
          <Summary>{countOf(systemFiles.length, 'system file was', 'system files were')} skipped</Summary>
          <ul aria-label="System files skipped">
            {systemFiles.map((path, index) => (
              <li key={index}>{path}</li>
            ))}
          </ul>
        </details>
      )}
      <Row>
        {unsent.some(({ mayRetry }) => mayRetry) && (
          <Button $small onClick={retry}>
            Try again
          </Button>
        )}
        <Button $small onClick={dismiss}>
          Dismiss
        </Button>
      </Row>
    </Notice>
  );
}

export function Uploader({ sending, compact }: { sending: Sending; compact: boolean }): ReactElement {
  const { isBusy, sent, total, unsent, systemFiles, add } = sending;
  return (
    <Stack $gap={3}>
      <DropZone
        multiple
        compact={compact}
        title="Drop DPAs here, or a folder or ZIP of them"
        hint={DPA_FILE_HINT}
        onTree={add}
      />
      {isBusy && <WorkBar label="Uploading" done={sent} total={total} />}
      {unsent.length + systemFiles.length > 0 && <LeftOut sending={sending} />}
    </Stack>
  );
}

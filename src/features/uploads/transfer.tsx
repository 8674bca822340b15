import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { upload } from '#src/lib/api';
import { formatSize } from '#src/lib/format';
import { ApiError } from '#src/lib/http';
import { assertSendable } from '#src/shared/dpa-files';
import { Button } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ProgressBar } from '#src/ui/progress';
import { space } from '#src/ui/theme';
import { useUnsavedChanges } from '#src/ui/unsaved-changes';

const Item = styled(Card)`
  padding: ${space(3, 4)};
`;

/** One file on its way to the server. It starts by itself, and is done once the queue lists it. */
export function Transfer({ file, onDone }: { file: File; onDone: () => void }): ReactElement {
  const [share, setShare] = useState(0);
  const hasStarted = useRef(false);
  const { mutate, error, isPending } = useMutation({
    // One at a time, so that the browser keeps connections free for the rest of the app.
    scope: { id: 'uploads' },
    async mutationFn() {
      assertSendable(file);
      return upload('/api/upload_que/upload_dpa', { dpa1: file }, setShare);
    },
    onSuccess: onDone,
  });

  useUnsavedChanges(isPending);
  useEffect(() => {
    if (!hasStarted.current) mutate();
    hasStarted.current = true;
  }, [mutate]);

  return (
    <Item as="li">
      <Stack $gap={2}>
        <Row $spread>
          <strong>{file.name}</strong>
          {error ? (
            <Row>
              {error instanceof ApiError && (
                <Button $small onClick={() => mutate()}>
                  Try again
                </Button>
              )}
              <Button $small $look="quiet" onClick={onDone}>
                Dismiss
              </Button>
            </Row>
          ) : (
            <Muted>{`${Math.round(share * 100)}% of ${formatSize(file.size)}`}</Muted>
          )}
        </Row>
        {error ? (
          <Notice tone="bad">{error.message}</Notice>
        ) : (
          <ProgressBar aria-label={`Uploading ${file.name}`} value={share} />
        )}
      </Stack>
    </Item>
  );
}

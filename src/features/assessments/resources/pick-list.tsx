import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { formatDate } from '#src/lib/format';
import { Button } from '#src/ui/button';
import { Muted, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { FileItem } from './file-item';

interface Pickable {
  id: string;
  name: string;
  detail: string;
  date: string;
  add: () => Promise<unknown>;
}

export function PickList({
  files,
  whenEmpty,
  onDone,
}: {
  files: Pickable[];
  whenEmpty: string;
  onDone: () => void;
}): ReactElement {
  const {
    mutate,
    error,
    isPending,
    variables: chosen,
  } = useMutation({
    mutationFn: (file: Pickable) => file.add(),
    onSuccess: onDone,
  });
  if (files.length === 0) return <Muted>{whenEmpty}</Muted>;
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Stack as="ul" $gap={1}>
        {files.map((file) => (
          <FileItem key={file.id}>
            <div>
              <strong>{file.name}</strong>
              <Muted>{`${file.detail} · ${formatDate(file.date)}`}</Muted>
            </div>
            <Button
              $small
              aria-label={`Add ${file.name}`}
              busy={isPending && chosen.id === file.id}
              onClick={() => mutate(file)}
            >
              Add
            </Button>
          </FileItem>
        ))}
      </Stack>
    </>
  );
}

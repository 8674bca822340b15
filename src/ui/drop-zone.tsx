import { Upload } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { chosenFile, droppedFiles, type DroppedFile } from './dropped-files';
import { Muted, Row, Stack } from './layout';
import { color, radius, space } from './theme';
import { toast } from './toast-store';

const Zone = styled(Stack)<{ $isOver: boolean; $compact?: boolean }>`
  align-items: center;
  padding: ${({ $compact }) => space($compact ? 4 : 8, 4)};
  text-align: center;
  background: ${({ $isOver }) => ($isOver ? color.accentWash : color.surface)};
  border: 1px dashed ${({ $isOver }) => ($isOver ? color.ink : color.control)};
  border-radius: ${radius.card};
  > svg.lucide {
    width: ${space(6)};
    height: ${space(6)};
  }
`;

interface Props {
  title: string;
  hint: string;
  multiple?: boolean;
  /** For when something below it matters more. */
  compact?: boolean;
  onFiles?: (files: File[]) => void;
  /** In place of `onFiles`, to take whole folders as well. */
  onTree?: (files: DroppedFile[]) => void;
}

export function DropZone({ title, hint, multiple, compact, onFiles, onTree }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type !== 'drop') return;
    const files = [...event.dataTransfer.files];
    if (files.length > 1 && !multiple) return toast('Drop one file here, not several.', 'warning');
    onFiles?.(files);
    if (onTree) void droppedFiles(event.dataTransfer).then(onTree);
  }

  function choose(webkitdirectory: boolean): void {
    if (input.current) Object.assign(input.current, { webkitdirectory }).click();
  }

  return (
    <Zone $gap={3} $isOver={isOver} $compact={compact} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      {!compact && <Upload />}
      <Stack $gap={1}>
        <strong>{title}</strong>
        <Muted>{hint}</Muted>
      </Stack>
      <Row>
        <Button onClick={() => choose(false)}>{multiple ? 'Choose files' : 'Choose a file'}</Button>
        {onTree && <Button onClick={() => choose(true)}>Choose a folder</Button>}
      </Row>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          onFiles?.(files);
          onTree?.(files.map(chosenFile));
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </Zone>
  );
}

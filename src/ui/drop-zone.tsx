import { Upload } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { Muted, Stack } from './layout';
import { color, radius, space } from './theme';

const Zone = styled(Stack)<{ $isOver: boolean }>`
  align-items: center;
  padding: ${space(8, 4)};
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
  onFiles: (files: File[]) => void;
}

export function DropZone({ title, hint, multiple, onFiles }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return (
    <Zone $gap={3} $isOver={isOver} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Upload />
      <Stack $gap={1}>
        <strong>{title}</strong>
        <Muted>{hint}</Muted>
      </Stack>
      <Button onClick={() => input.current?.click()}>{multiple ? 'Choose files' : 'Choose a file'}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </Zone>
  );
}

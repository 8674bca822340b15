import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, layer, radius, shadow, space, tones } from './theme';
import { toastStore } from './toast-store';

const Region = styled.output`
  position: fixed;
  inset: auto ${space(4, 6)};
  z-index: ${layer.toast};
  display: flex;
  justify-content: center;
  pointer-events: none;
`;

const Message = styled.span<{ $isSuccess: boolean }>`
  display: flex;
  align-items: center;
  gap: ${space(2)};
  padding: ${space(3, 4)};
  font-weight: 500;
  overflow-wrap: anywhere;
  color: ${({ $isSuccess }) => ($isSuccess ? color.surface : color.ink)};
  background: ${({ $isSuccess }) => ($isSuccess ? tones.good.text : color.accent)};
  border-radius: ${radius.card};
  box-shadow: ${shadow.floating};
`;

export function Toast(): ReactElement {
  const shown = toastStore.useValue();
  return (
    <Region>
      {shown && (
        <Message $isSuccess={shown.type === 'success'}>
          {shown.type === 'success' ? <CircleCheck /> : <TriangleAlert />}
          {shown.text}
        </Message>
      )}
    </Region>
  );
}

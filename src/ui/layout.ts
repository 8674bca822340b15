import { styled } from 'styled-components';
import { color, hairline, media, radius, space, text } from './theme';

export const Stack = styled.div<{ $gap?: number }>`
  display: flex;
  flex-direction: column;
  gap: ${({ $gap = 4 }) => space($gap)};
  min-width: 0;
`;

export const Row = styled.div<{ $gap?: number; $spread?: boolean }>`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: ${({ $spread }) => ($spread ? 'space-between' : 'flex-start')};
  gap: ${({ $gap = 2 }) => space($gap)};
  min-width: 0;
  > * {
    max-width: 100%;
  }
`;

/** Two equal columns, and one on a phone. */
export const Columns = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: ${space(4)};
  ${media.phone} {
    grid-template-columns: 1fr;
  }
`;

export const Card = styled.div<{ $padded?: boolean }>`
  min-width: 0;
  padding: ${({ $padded }) => space($padded ? 6 : 0)};
  background: ${color.surface};
  border: ${hairline};
  border-radius: ${radius.card};
  ${media.phone} {
    padding: ${({ $padded }) => space($padded ? 4 : 0)};
  }
`;

export const Muted = styled.p`
  ${text.detail}
  color: ${color.muted};
`;

export const ScreenReaderText = styled.span`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

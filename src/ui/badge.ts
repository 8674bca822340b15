import { styled } from 'styled-components';
import { radius, space, text, tones, type Tone } from './theme';

/** Give it an icon and a word: colour alone says nothing. */
export const Badge = styled.span<{ $tone: Tone }>`
  ${text.small}
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: ${space(1)};
  padding: ${space(0.75, 1.5)};
  font-weight: 550;
  white-space: nowrap;
  color: ${({ $tone }) => tones[$tone].text};
  background: ${({ $tone }) => tones[$tone].wash};
  border-radius: ${radius.small};
  svg.lucide {
    width: ${space(3.5)};
    height: ${space(3.5)};
  }
`;

import { css, styled } from 'styled-components';
import chevron from './chevron.svg';
import { color, media, radius, space, tones } from './theme';

const control = css`
  width: 100%;
  min-height: ${space(9)};
  padding: ${space(1.75, 2.5)};
  background: ${color.surface};
  border: 1px solid ${color.control};
  border-radius: ${radius.control};
  &:focus-visible {
    outline-offset: -1px;
  }
  &[aria-invalid='true'] {
    border-color: ${tones.bad.text};
    box-shadow: inset 0 0 0 1px ${tones.bad.text};
  }
  &:disabled {
    background: ${color.sunken};
    border-color: ${color.line};
  }
  &::placeholder {
    color: ${color.muted};
  }
  /* Smaller text makes a phone zoom in on focus. */
  ${media.phone} {
    font-size: 16px;
  }
`;

export const Input = styled.input`
  ${control}
  height: ${space(9)};
`;

export const Select = styled.select`
  ${control}
  height: ${space(9)};
  padding-right: ${space(8)};
  text-overflow: ellipsis;
  appearance: none;
  background: ${color.surface} url(${chevron}) no-repeat right ${space(2)} center / ${space(4)};
`;

export const TextArea = styled.textarea`
  ${control}
  resize: vertical;
`;

export const Checkbox = styled.input.attrs({ type: 'checkbox' })`
  flex: none;
  width: ${space(4)};
  height: ${space(4)};
  margin: 0;
  accent-color: ${color.ink};
`;

import { css } from 'styled-components';
import { CELL_TONES } from '#contract/rules/rich-text';
import { color, hairline, media, radius, space, text, tones } from '../theme';

const tonedCells = CELL_TONES.map(
  (tone) => `[data-tone='${tone}'] { font-weight: 600; color: ${tones[tone].text}; background: ${tones[tone].wash}; }`,
);

/** The look of rich text, the same whether it is being read or written. */
export const prose = css`
  line-height: 1.6;
  :is(p, ul, ol, blockquote, table) {
    margin-bottom: ${space(3)};
  }
  :is(li, th, td, blockquote) > :is(p, ul, ol) {
    margin-bottom: ${space(1)};
  }
  p:empty {
    min-height: 1lh;
  }
  h1 {
    margin: ${space(9, 0, 3)};
    font-size: 20px;
  }
  h2 {
    margin: ${space(6, 0, 2)};
  }
  h3 {
    margin: ${space(5, 0, 1)};
  }
  > :first-child {
    margin-top: 0;
  }
  > :last-child,
  :is(th, td, blockquote) > :last-child {
    margin-bottom: 0;
  }
  a {
    overflow-wrap: anywhere;
  }
  ul,
  ol {
    padding-left: ${space(6)};
    list-style: revert;
  }
  blockquote {
    padding-left: ${space(3)};
    border-left: 3px solid ${color.line};
  }
  [data-look='box'] {
    padding: ${space(3, 4)};
    background: ${color.accentWash};
    border-color: ${color.accentDeep};
    border-radius: 0 ${radius.control} ${radius.control} 0;
  }
  [data-look='caption'],
  [data-look='label'] {
    ${text.detail}
    color: ${color.muted};
  }
  [data-look='label'] {
    font-weight: 600;
  }
  table {
    ${text.detail}
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    min-width: ${space(14)};
    padding: ${space(1.5, 2.5)};
    text-align: left;
    vertical-align: top;
    border: ${hairline};
    ${media.phone} {
      padding: ${space(1.5)};
    }
  }
  th {
    font-weight: 600;
    background: ${color.sunken};
  }
  ${tonedCells.join('\n')}
`;

import { createGlobalStyle } from 'styled-components';

/** Paper gets the words and none of the controls. A quote is a button too, and is printed whole. */
export const PrintStyle = createGlobalStyle`
  @media print {
    body { background: none; }
    header, [href='#main'], [data-screen-only], button:not(:has(q)), input[type='search'], select {
      display: none !important;
    }
    tr { break-inside: avoid; }
    q { -webkit-line-clamp: none !important; }
  }
`;

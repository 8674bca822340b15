import { createGlobalStyle } from 'styled-components';
import { color, text } from './theme';

export const GlobalStyle = createGlobalStyle`
  *, *::before, *::after { box-sizing: border-box; }
  body, h1, h2, h3, h4, p, ul, ol, dl, dd, figure, blockquote, fieldset { margin: 0; padding: 0; }
  body {
    ${text.body}
    font-family: 'Inter Variable', system-ui, sans-serif;
    color: ${color.ink};
    background: ${color.paper};
    overflow-wrap: break-word;
    -webkit-font-smoothing: antialiased;
  }
  h1 { ${text.title} }
  h2 { ${text.heading} }
  h3, h4 { ${text.body} font-weight: 600; }
  strong { font-weight: 600; }
  ul, ol { list-style: none; }
  fieldset { border: 0; min-width: 0; }
  a { color: inherit; text-underline-offset: 3px; }
  button, input, select, textarea { font: inherit; color: inherit; }
  button { padding: 0; border: 0; background: none; text-align: inherit; cursor: pointer; }
  svg { flex: none; }
  svg.lucide { width: 16px; height: 16px; }
  :focus-visible { outline: 2px solid ${color.ink}; outline-offset: 2px; }
  ::selection { background: ${color.highlight}; }
  @media (prefers-reduced-motion: reduce) {
    * { animation: none !important; transition: none !important; }
  }
`;

import { styled } from 'styled-components';
import { color, hairline, media, space, text } from '#src/ui/theme';

/** Rows are grids, and not table rows, because only then may the browser skip those that are out of sight. */
export const QueueGrid = styled.table`
  &,
  thead,
  tbody {
    display: block;
  }
  tr {
    display: grid;
    grid-template: 'tick party role date goes checks act' / ${space(6)} 1.5fr 1.15fr ${space(35)} 1.15fr 1.15fr ${space(7)};
    gap: ${space(2.5)};
    padding: ${space(2.5, 3)};
  }
  tbody tr {
    border-top: ${hairline};
    content-visibility: auto;
    contain-intrinsic-height: auto ${space(14)};
    &[data-selected] {
      background: ${color.accentWash};
    }
  }
  th,
  td {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: ${space(0.5)};
    min-width: 0;
    padding: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }
  th {
    ${text.small}
    font-weight: 550;
    color: ${color.muted};
  }
  td[data-label='Checks'] > * {
    margin-top: ${space(1)};
  }
  td[colspan] {
    grid-column: role / checks;
  }
  input,
  select,
  a,
  button {
    /* Clear of the toolbar. */
    scroll-margin: ${space(32)} 0 ${space(12)};
  }
  input:not([type='checkbox']),
  select {
    height: ${space(8)};
    min-height: 0;
    padding-block: 0;
  }
  input[data-empty]:not(:focus) {
    color: ${color.muted};
  }
  ${media.narrow} {
    thead,
    td:empty {
      display: none;
    }
    tr {
      grid-template: 'tick party party act' / ${space(6)} 1fr 1fr ${space(7)};
      gap: ${space(2)};
    }
    tbody tr {
      contain-intrinsic-height: auto ${space(48)};
    }
    td[data-label]::before {
      ${text.small}
      content: attr(data-label) / '';
      color: ${color.muted};
    }
    td:nth-child(2) {
      grid-area: party;
    }
    td:nth-child(odd):is([data-label], [colspan]) {
      grid-column: 2;
    }
    td:nth-child(even)[data-label] {
      grid-column: 3 / -1;
    }
    td:nth-child(odd)[colspan] {
      grid-column: 2 / -1;
    }
    td:last-child {
      grid-area: act;
    }
  }
  ${media.phone} {
    td:nth-child(n)[data-label] {
      display: grid;
      grid-column: 2 / -1;
      grid-template-columns: ${space(14)} minmax(0, 1fr);
      align-items: center;
      > * {
        grid-column: 2;
      }
    }
  }
`;

/** Large enough to hit with a thumb. */
export const Tick = styled.label`
  display: flex;
  align-items: center;
  gap: ${space(2.5)};
  min-width: ${space(6)};
  min-height: ${space(8)};
  cursor: pointer;
  input {
    margin: ${space(0, 1)};
  }
`;

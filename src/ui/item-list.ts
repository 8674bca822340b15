import { styled } from 'styled-components';
import { Card } from './layout';
import { hairline, space } from './theme';

/** A card of items that are too unlike each other for a table. */
export const ItemList = styled(Card).attrs(({ as = 'ul' }) => ({ as }))`
  > li {
    display: flex;
    flex-direction: column;
    gap: ${space(2)};
    padding: ${space(3, 4)};
    overflow-wrap: anywhere;
  }
  > li + li {
    border-top: ${hairline};
  }
`;

/** An item's first line: its name takes the room that its buttons leave. */
export const ItemHead = styled.div`
  display: flex;
  align-items: center;
  gap: ${space(2)};
  > :first-child {
    flex: 1;
    min-width: 0;
  }
`;

/** What a person typed, with its line breaks. */
export const TypedText = styled.p`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

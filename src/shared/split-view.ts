import { styled } from 'styled-components';
import { Button } from '#src/ui/button';
import { Stack } from '#src/ui/layout';
import { color, hairline, HEADER_HEIGHT, layer, media, space } from '#src/ui/theme';

/** A panel beside a document, each scrolling by itself. A narrow screen shows whichever is in `$front`. */
export const SplitView = styled.div<{ $front: 'panel' | 'document' }>`
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(${space(110)}, 38%, ${space(150)}) minmax(0, 1fr);
  height: calc(100dvh - ${HEADER_HEIGHT});
  > header {
    grid-column: 1 / -1;
    padding: ${space(3, 6, 4)};
    border-bottom: ${hairline};
  }
  > section:first-of-type {
    position: relative;
    overflow-y: auto;
    background: ${color.surface};
    border-right: ${hairline};
  }
  ${media.narrow} {
    grid-template: auto 1fr / minmax(0, 1fr);
    height: auto;
    min-height: calc(100dvh - ${HEADER_HEIGHT});
    > header {
      padding: ${space(3, 4, 4)};
    }
    > section:first-of-type {
      overflow: visible;
      border: 0;
    }
    /* The document covers the panel, which so keeps its place. */
    > section:last-of-type {
      position: fixed;
      inset: 0;
      z-index: ${layer.cover};
      visibility: ${({ $front }) => ($front === 'document' ? 'visible' : 'hidden')};
    }
  }
`;

export const PanelBody = styled(Stack)`
  padding: ${space(4, 6)};
  &:empty {
    display: none;
  }
  ${media.narrow} {
    padding: ${space(4)};
  }
`;

/** Holds the document's place until its file has been read. */
export const NoDocument = styled.section`
  background: ${color.sunken};
`;

/** Switches between the two halves, where only one fits. */
export const NarrowOnlyButton = styled(Button)`
  display: none;
  ${media.narrow} {
    display: inline-flex;
  }
`;

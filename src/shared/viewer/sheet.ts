import { styled } from 'styled-components';
import { color, shadow } from '#src/ui/theme';

/** One page of a document. It must carry `data-page`, by which the viewer finds it. */
export const Sheet = styled.div`
  position: relative;
  background: ${color.surface};
  box-shadow: ${shadow.page};
`;

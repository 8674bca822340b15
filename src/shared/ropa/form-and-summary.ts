import { styled } from 'styled-components';
import { media, space } from '#src/ui/theme';

/** The first child stays in view beside the second. On a narrow screen it stands above. */
export const FormAndSummary = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) ${space(80)};
  align-items: start;
  gap: ${space(6, 8)};
  > :first-child {
    position: sticky;
    top: ${space(6)};
    order: 1;
    margin-top: ${space(12)};
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
    > :first-child {
      position: static;
      order: 0;
      margin-top: 0;
    }
  }
`;

import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Row, Stack } from './layout';
import { media, space } from './theme';

/** A main column and a narrower one beside it, which a narrow screen puts below. */
export const MainAndSide = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  align-items: start;
  gap: ${space(8)};
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Head = styled(Row).attrs({ $spread: true })`
  flex-wrap: nowrap;
  min-height: ${space(9)};
`;

interface Props {
  title: string;
  caption?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page. */
export function Section({ title, caption, action, children }: Props): ReactElement {
  const id = useId();
  return (
    <Stack as="section" $gap={3} aria-labelledby={id}>
      <Head>
        <div>
          <h2 id={id}>{title}</h2>
          {caption && <Muted>{caption}</Muted>}
        </div>
        {action}
      </Head>
      {children}
    </Stack>
  );
}

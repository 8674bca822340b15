import type { UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, type To } from 'react-router-dom';
import { styled } from 'styled-components';
import { Muted, Row, Stack } from './layout';
import { Loaded } from './loaded';
import { Skeleton } from './progress';
import { color, media, space, text } from './theme';

export const PageBody = styled(Stack).attrs({ $gap: 6 })`
  max-width: ${space(296)};
  margin: 0 auto;
  padding: ${space(8, 6, 16)};
  ${media.phone} {
    padding: ${space(5, 4, 12)};
  }
`;

/** For a form or a text that is read from top to bottom. */
export const NarrowPage = styled(PageBody)`
  max-width: ${space(208)};
`;

/** A long title wraps beside the actions, which go below it only on a narrow screen. */
const Head = styled(Row).attrs({ $spread: true, $gap: 3 })`
  > :first-of-type {
    flex: 1 1 ${space(80)};
  }
`;

const Back = styled(Link)`
  ${text.detail}
  display: inline-flex;
  align-self: flex-start;
  align-items: center;
  gap: ${space(1)};
  min-height: ${space(6)};
  color: ${color.muted};
  text-decoration: none;
  &:hover {
    color: ${color.ink};
  }
`;

const Title = styled.h1`
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
`;

interface Props {
  title: string;
  /** The open tab, for the window's title. */
  section?: string;
  caption?: ReactNode;
  back?: { to: To; label: string };
  actions?: ReactNode;
}

export function PageHeading({ title, section, caption, back, actions }: Props): ReactElement {
  return (
    <Head>
      <title>{[section, title, 'Proviso'].filter(Boolean).join(' · ')}</title>
      <Stack $gap={1}>
        {back && (
          <Back to={back.to}>
            <ArrowLeft /> {back.label}
          </Back>
        )}
        <Title>{title}</Title>
        {caption && <Muted as="div">{caption}</Muted>}
      </Stack>
      {actions && <Row>{actions}</Row>}
    </Head>
  );
}

export function LoadingPage(): ReactElement {
  return (
    <PageBody>
      <title>Loading · Proviso</title>
      <Skeleton />
    </PageBody>
  );
}

/** For a page that has no heading of its own until its record has loaded. */
export function LoadedPage<Data>({
  query,
  back,
  children,
}: Pick<Props, 'back'> & { query: UseQueryResult<Data>; children: (data: Data) => ReactNode }): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <LoadingPage />;
  return (
    <PageBody>
      <PageHeading title="This page could not be loaded" back={back} />
      <Loaded query={query}>{children}</Loaded>
    </PageBody>
  );
}

import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Muted, Stack } from './layout';
import { color, radius, space } from './theme';

const Centred = styled(Stack)`
  align-items: center;
  max-width: ${space(112)};
  margin: 0 auto;
  padding: ${space(14, 4)};
  text-align: center;
  > svg.lucide {
    width: ${space(11)};
    height: ${space(11)};
    padding: ${space(2.5)};
    background: ${color.sunken};
    border-radius: ${radius.card};
  }
`;

interface Props {
  icon: LucideIcon;
  title: string;
  /** For a state that is the whole page. */
  isPage?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ icon: Icon, title, isPage, action, children }: Props): ReactElement {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <Centred>
      {isPage && <title>{`${title} · Proviso`}</title>}
      <Icon />
      <Stack $gap={1}>
        <Heading>{title}</Heading>
        <Muted>{children}</Muted>
      </Stack>
      {action}
    </Centred>
  );
}

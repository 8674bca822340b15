import { FileUp, FlaskConical, Upload, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button, ButtonLink } from '#src/ui/button';
import { Card, Muted, Stack } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { color, media, radius, space } from '#src/ui/theme';
import { NameReminder } from './name-reminder';

const Ways = styled.div`
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: ${space(4)};
  ${media.narrow} {
    grid-auto-flow: row;
  }
`;

const WayCard = styled(Card).attrs({ $padded: true })`
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: ${space(4)};
  > svg.lucide {
    width: ${space(10)};
    height: ${space(10)};
    padding: ${space(2.5)};
    background: ${color.accentWash};
    border-radius: ${radius.card};
  }
  > div {
    flex: 1;
  }
`;

function Way({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children: ReactNode;
}): ReactElement {
  return (
    <WayCard>
      <Icon />
      <Stack $gap={1}>
        <h3>{title}</h3>
        <Muted>{text}</Muted>
      </Stack>
      {children}
    </WayCard>
  );
}

/** What an account without entities shows in place of its figures. */
export function FirstRun(): ReactElement {
  const loadSamples = useAction('/api/sample_data/load');
  const [canAdd, isAdmin] = [useCan('user'), useCan('admin')];
  const caption = canAdd
    ? 'Proviso reads your data processing agreements, and answers questions across all of them with a quote for each.'
    : 'No entities have been added yet. What a colleague adds will show here.';
  return (
    <Section title="Welcome to Proviso" caption={caption}>
      <NameReminder />
      {canAdd && (
        <Ways>
          <Way
            icon={Upload}
            title="Upload your DPAs"
            text="One file, a folder or a ZIP, scans included. Each is checked against Article 28."
          >
            <ButtonLink to="/upload-que" $look="primary">
              Upload your first DPA
            </ButtonLink>
          </Way>
          <Way
            icon={FileUp}
            title="Bring your vendor list"
            text="Import the spreadsheet that you keep today, with its contacts. The DPAs can follow."
          >
            <ButtonLink to="/dpas/import">Import a spreadsheet</ButtonLink>
          </Way>
          {isAdmin && (
            <Way
              icon={FlaskConical}
              title="Look around first"
              text="Invented vendors and customers, with good contracts and poor ones. One click removes them again."
            >
              <Button busy={loadSamples.isPending} onClick={() => loadSamples.mutate({})}>
                Load sample data
              </Button>
            </Way>
          )}
        </Ways>
      )}
    </Section>
  );
}

import { Tab, TabGroup, TabList, TabPanel, TabPanels } from '@headlessui/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card } from '#src/ui/layout';
import { TabRow } from '#src/ui/tabs';
import { media, space } from '#src/ui/theme';

const Panel = styled(Card)`
  position: sticky;
  top: ${space(4)};
  [role='tablist'] {
    padding: ${space(0, 4)};
  }
  [role='tabpanel'] {
    position: relative;
    max-height: calc(100dvh - ${space(20)});
    padding: ${space(3)};
    overflow-y: auto;
    outline-offset: -2px;
  }
  ${media.narrow} {
    position: static;
    [role='tabpanel'] {
      max-height: 35dvh;
    }
  }
`;

interface Props {
  tabs: { label: string; content: ReactNode }[];
  selected: number;
  onSelect: (index: number) => void;
}

/** A hidden tab stays mounted, so that a half-written reply is still there on the way back. */
export function SidePanel({ tabs, selected, onSelect }: Props): ReactElement {
  return (
    <Panel>
      <TabGroup selectedIndex={selected} onChange={onSelect}>
        <TabList as={TabRow}>
          {tabs.map(({ label }, index) => (
            <Tab key={index}>{label}</Tab>
          ))}
        </TabList>
        <TabPanels>
          {tabs.map(({ content }, index) => (
            <TabPanel key={index} unmount={false}>
              {content}
            </TabPanel>
          ))}
        </TabPanels>
      </TabGroup>
    </Panel>
  );
}

import { Tab, TabGroup, TabList, TabPanel, TabPanels } from '@headlessui/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { DOCUMENT_PANELS, type DocumentPanel } from '#contract/rules/assessment-addresses';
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
    /* The sign-off is short, and ends in its main button. */
    [data-panel='sign-off'] {
      max-height: none;
    }
  }
`;

interface Props {
  tabs: Record<DocumentPanel, { label: string; content: ReactNode }>;
  selected: DocumentPanel;
  onSelect: (panel: DocumentPanel) => void;
}

/** A hidden tab stays mounted, so that a half-written reply is still there on the way back. */
export function SidePanel({ tabs, selected, onSelect }: Props): ReactElement {
  return (
    <Panel>
      <TabGroup
        selectedIndex={DOCUMENT_PANELS.indexOf(selected)}
        onChange={(index) => onSelect(DOCUMENT_PANELS[index] ?? selected)}
      >
        <TabList as={TabRow}>
          {DOCUMENT_PANELS.map((panel) => (
            <Tab key={panel}>{tabs[panel].label}</Tab>
          ))}
        </TabList>
        <TabPanels>
          {DOCUMENT_PANELS.map((panel) => (
            <TabPanel key={panel} data-panel={panel} unmount={false}>
              {tabs[panel].content}
            </TabPanel>
          ))}
        </TabPanels>
      </TabGroup>
    </Panel>
  );
}

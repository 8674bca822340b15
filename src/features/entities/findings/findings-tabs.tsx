import { Tab, TabGroup, TabList, TabPanel, TabPanels } from '@headlessui/react';
import { useRef, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { countOf } from '#contract/rules/count-of';
import { countStatuses, isDoubtful } from '#contract/rules/finding-words';
import { useRead } from '#src/lib/queries';
import { StatusCounts } from '#src/shared/clause-status';
import { PanelBody } from '#src/shared/split-view';
import { Muted, Row, ScreenReaderText } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { TabRow } from '#src/ui/tabs';
import { color, media, space } from '#src/ui/theme';
import { FlagsPanel } from '../flags/flags-panel';
import { useEntity } from '../use-entity';
import { ClauseList } from './clause-list';
import { FactList } from './fact-list';
import { useFindings } from './findings-context';
import { TermList } from './term-list';

/** As `?tab=` names them. */
const TAB_NAMES = ['checks', 'terms', 'details', 'flags'];

const Tabs = styled(TabRow)`
  position: sticky;
  top: 0;
  z-index: 1;
  margin-bottom: -1px;
  padding: ${space(0, 6)};
  background: ${color.surface};
  ${media.narrow} {
    padding: ${space(0, 4)};
  }
`;

function ClauseSummary(): ReactElement {
  const { clauses, confidence, model } = useFindings().findings;
  const all = Object.values(clauses);
  const doubtful = all.filter(isDoubtful).length;
  if (all.every(({ status }) => status === 'not_assessed'))
    return <Notice tone="warning">{all[0]?.reason ?? 'No clause has been assessed.'}</Notice>;
  return (
    <Row $spread>
      <StatusCounts counts={countStatuses(all.map(({ status }) => status))} />
      <Muted>
        {model?.outcome === 'used' ? 'By the language model' : `Confidence ${Math.round(confidence * 100)}%`}
        {doubtful > 0 && ` · ${countOf(doubtful, 'finding')} to check first`}
      </Muted>
    </Row>
  );
}

/** Flags belong to the entity's active DPA alone. */
export function FindingsTabs({ hasFlags }: { hasFlags: boolean }): ReactElement {
  const flags = useRead('/api/entity/get_flags', { entity_id: useEntity().entity_id }, { enabled: hasFlags });
  const open = flags.data?.entity_flags.filter(({ level }) => level !== 'cleared').length;
  const asked = TAB_NAMES.indexOf(useSearchParams()[0].get('tab') ?? '');
  const group = useRef<HTMLDivElement>(null);
  // A tab opens at its top, wherever the last one had been scrolled to.
  const rewind = (): void => {
    const [top, tabsTop] = [group.current, group.current?.querySelector('[role=tablist]')].map(
      (box) => box?.getBoundingClientRect().top,
    );
    if (top !== tabsTop) group.current?.scrollIntoView();
  };
  return (
    <TabGroup ref={group} defaultIndex={hasFlags ? Math.max(asked, 0) : 0} onChange={rewind}>
      <ScreenReaderText as="h2">Findings</ScreenReaderText>
      <TabList as={Tabs}>
        <Tab>Article 28 checks</Tab>
        <Tab>Key terms</Tab>
        <Tab>Details</Tab>
        {hasFlags && <Tab>{open ? `Flags (${open})` : 'Flags'}</Tab>}
      </TabList>
      <TabPanels>
        <TabPanel>
          <PanelBody>
            <ClauseSummary />
          </PanelBody>
          <ClauseList />
        </TabPanel>
        <TabPanel>
          <TermList />
        </TabPanel>
        <TabPanel>
          <FactList />
        </TabPanel>
        {hasFlags && (
          <TabPanel>
            <PanelBody $gap={5}>
              <Loaded query={flags}>{(data) => <FlagsPanel {...data} />}</Loaded>
            </PanelBody>
          </TabPanel>
        )}
      </TabPanels>
    </TabGroup>
  );
}

import { Tab, TabGroup, TabList, TabPanel, TabPanels } from '@headlessui/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Backup } from '#contract/assessment-documents';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { ExportMenu } from '#src/shared/export-menu';
import { RichText } from '#src/ui/editor/rich-text';
import { Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { TabRow } from '#src/ui/tabs';
import { media, space } from '#src/ui/theme';
import { useDocument } from '../document-context';
import { Comparison } from './comparison';
import { VersionActions } from './version-actions';

const Pane = styled(TabPanel)`
  position: relative;
  height: 55dvh;
  padding: ${space(4, 1, 0)};
  overflow: auto;
  outline-offset: -2px;
  ${media.narrow} {
    height: 38dvh;
  }
`;

interface Props {
  chosen: Backup;
  current: Backup;
  onDone: () => void;
}

export function VersionView({ chosen, current, onDone }: Props): ReactElement {
  const { dpia_id } = useDocument();
  const version = { dpia_id, doc_version_id: chosen.doc_version_id };
  const text = useRead('/api/dpia/doc_get_backup', version);
  const currentText = useRead('/api/dpia/doc_get_backup', { dpia_id, doc_version_id: current.doc_version_id });
  const canEdit = useCan('user');
  const exporting = useAction('/api/dpia/doc_export', saveExport);

  return (
    <Stack>
      <TabGroup key={String(chosen.is_current)}>
        <TabList as={TabRow}>
          {!chosen.is_current && <Tab>Compare with current</Tab>}
          <Tab>Preview</Tab>
        </TabList>
        <TabPanels>
          {!chosen.is_current && (
            <Pane>
              <Loaded query={text}>
                {(one) => (
                  <Loaded query={currentText}>
                    {(other) => <Comparison chosen={one.dpia_doc_text} current={other.dpia_doc_text} />}
                  </Loaded>
                )}
              </Loaded>
            </Pane>
          )}
          <Pane>
            <Loaded query={text}>{({ dpia_doc_text }) => <RichText html={dpia_doc_text} />}</Loaded>
          </Pane>
        </TabPanels>
      </TabGroup>
      <Row>
        {canEdit && <VersionActions chosen={chosen} onDone={onDone} />}
        <ExportMenu
          label="Export this version"
          busy={exporting.isPending}
          onExport={(format) => exporting.mutate({ ...version, format })}
        />
      </Row>
    </Stack>
  );
}

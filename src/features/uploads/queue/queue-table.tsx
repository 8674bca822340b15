import { useDeferredValue, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { useCan } from '#src/lib/session';
import { TextFilter } from '#src/ui/filters';
import { Card, Muted, Row, ScreenReaderText, Stack } from '#src/ui/layout';
import { TabButtons } from '#src/ui/tab-buttons';
import { media, space } from '#src/ui/theme';
import { useSelection } from '#src/ui/use-selection';
import { moveByKey } from './move-by-key';
import { QueueGrid } from './queue-grid';
import { QueueRow } from './queue-row';
import { QueueToolbar } from './queue-toolbar';
import type { Batch } from './use-batch';
import { hasNoRole, idOf, matching, VIEW_IDS, VIEWS, type ViewId } from './views';

const LABEL = 'Waiting for you';
const HEADINGS = ['Other party', 'Role', 'Effective date', 'Goes to', 'Article 28 checks'];

const Nothing = styled(Muted)`
  padding: ${space(6, 4)};
  text-align: center;
`;

const KeyHint = styled(Muted)`
  ${media.narrow} {
    display: none;
  }
`;

function Rows({ shown, batch }: { shown: Upload[]; batch: Batch }): ReactElement {
  const canEdit = useCan('user');
  const { selected, pick } = useSelection(shown, idOf);
  const isSelected = new Set(selected);
  return (
    <Card>
      {canEdit && <QueueToolbar batch={batch} shown={shown} selected={selected} onPick={pick} />}
      <QueueGrid aria-label={LABEL} onKeyDown={moveByKey}>
        <thead>
          <tr>
            <th scope="col">
              <ScreenReaderText>Selected</ScreenReaderText>
            </th>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">
              <ScreenReaderText>Actions</ScreenReaderText>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((upload) => (
            <QueueRow
              key={upload.upload_que_id}
              upload={upload}
              canEdit={canEdit}
              isSelected={isSelected.has(upload)}
              onPick={pick}
            />
          ))}
        </tbody>
      </QueueGrid>
      {shown.length === 0 && <Nothing>No waiting file matches. Change the filter, or choose All.</Nothing>}
    </Card>
  );
}

/** Hundreds of rows are drawn in the background, so that typing never waits for them. */
export function QueueTable({ uploads, batch }: { uploads: Upload[]; batch: Batch }): ReactElement {
  const [params, setParams] = useSearchParams();
  const [show, txt] = [params.get('show') ?? '', params.get('txt') ?? ''];
  const change = (changes: { show?: string; txt?: string }): void =>
    setParams(
      Object.entries({ show, txt, ...changes }).filter(([, value]) => value),
      { replace: true, preventScrollReset: true },
    );
  const found = useDeferredValue(uploads).filter(matching(txt));
  const inView = (id: ViewId): Upload[] => found.filter(VIEWS[id].holds);
  const current = VIEW_IDS.find((id) => id === show) ?? 'all';
  const isMany = uploads.length > 1;
  const canEdit = useCan('user');

  return (
    <Stack as="section" $gap={3}>
      <Row $spread>
        <h2>{LABEL}</h2>
        {(isMany || txt) && (
          <TextFilter label="Filter by name, file or folder" value={txt} onChange={(text) => change({ txt: text })} />
        )}
      </Row>
      {(isMany || show) && (
        <TabButtons
          label="Files to show"
          values={VIEW_IDS.filter((id) => id === 'all' || id === current || inView(id).length > 0)}
          current={current}
          textOf={(id) => VIEWS[id].label}
          countOf={(id) => inView(id).length}
          onChoose={(id) => change({ show: id === 'all' ? '' : id })}
        />
      )}
      {canEdit && uploads.some(hasNoRole) && (
        <Muted>
          Breach deadlines, notices and the ROPA need each role, and a contract that does not name your company leaves
          it open. For a vendor’s standard terms, set “{ROLE_LABELS.Controller}”.
        </Muted>
      )}
      <Rows batch={batch} shown={inView(current)} />
      {isMany && canEdit && (
        <KeyHint>
          Changes are saved as you go. Enter moves down a column, Shift+Enter moves up, and Shift+click selects a range.
        </KeyHint>
      )}
    </Stack>
  );
}

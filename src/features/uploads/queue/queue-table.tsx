import { useDeferredValue, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import type { Upload } from '#contract/uploads';
import { useCan } from '#src/lib/session';
import { Input } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { Card, Muted, Row, ScreenReaderText, Stack } from '#src/ui/layout';
import { TabRow } from '#src/ui/tabs';
import { media, space } from '#src/ui/theme';
import { useSelection } from '#src/ui/use-selection';
import { moveByKey } from './move-by-key';
import { QueueGrid } from './queue-grid';
import { QueueRow } from './queue-row';
import { QueueToolbar } from './queue-toolbar';
import { idOf, matching, VIEWS } from './views';

const LABEL = 'Waiting for you';
const HEADINGS = ['Other party', 'Role', 'Effective date', 'Goes to', 'Article 28 checks'];

const Filter = styled(Input)`
  width: ${space(64)};
  ${media.phone} {
    width: 100%;
  }
`;

const Nothing = styled(Muted)`
  padding: ${space(6, 4)};
  text-align: center;
`;

const KeyHint = styled(Muted)`
  ${media.narrow} {
    display: none;
  }
`;

function Rows({ shown }: { shown: Upload[] }): ReactElement {
  const canEdit = useCan('user');
  const { selected, pick } = useSelection(shown, idOf);
  const isSelected = new Set(selected);
  return (
    <Card>
      {canEdit && <QueueToolbar shown={shown} selected={selected} onPick={pick} />}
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
export function QueueTable({ uploads }: { uploads: Upload[] }): ReactElement {
  const [params, setParams] = useSearchParams();
  const [show, txt] = [params.get('show') ?? '', params.get('txt') ?? ''];
  const change = (changes: { show?: string; txt?: string }): void =>
    setParams(
      Object.entries({ show, txt, ...changes }).filter(([, value]) => value),
      { replace: true, preventScrollReset: true },
    );
  const found = useDeferredValue(uploads).filter(matching(txt));
  const views = VIEWS.map((view) => ({ ...view, uploads: found.filter(view.holds) }));
  const current = views.find(({ id }) => id === show);
  const isMany = uploads.length > 1;
  const canEdit = useCan('user');

  return (
    <Stack as="section" $gap={3}>
      <Row $spread>
        <h2>{LABEL}</h2>
        {(isMany || txt) && (
          <Filter
            type="search"
            aria-label="Filter by name, file or folder"
            placeholder="Filter by name, file or folder"
            ref={followValue(txt)}
            onChange={({ target }) => change({ txt: target.value })}
          />
        )}
      </Row>
      {(isMany || show) && (
        <TabRow>
          {views
            .filter((view) => view.uploads.length > 0 || view === current || !view.id)
            .map((view) => (
              <button
                key={view.id}
                type="button"
                aria-current={view === current && 'page'}
                onClick={() => change({ show: view.id })}
              >
                {view.label} <Muted as="span">{view.uploads.length.toLocaleString('en')}</Muted>
              </button>
            ))}
        </TabRow>
      )}
      <Rows shown={current?.uploads ?? found} />
      {isMany && canEdit && (
        <KeyHint>
          Changes are saved as you go. Enter moves down a column, Shift+Enter moves up, and Shift+click selects a range.
        </KeyHint>
      )}
    </Stack>
  );
}

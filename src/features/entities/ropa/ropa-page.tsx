import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import type { EntityRopa } from '#contract/entity-ropa';
import { sidesOf } from '#contract/rules/ropa';
import { useRead, useRefreshOnChange } from '#src/lib/queries';
import { NarrowOnlyButton, SplitView } from '#src/shared/split-view';
import { DocumentViewer } from '#src/shared/viewer/document-viewer';
import { useDocumentFocus } from '#src/shared/viewer/use-document-focus';
import { Loaded } from '#src/ui/loaded';
import { color, media, space } from '#src/ui/theme';
import { EntityHeader, EntityPage } from '../entity-page';
import { useEntity } from '../use-entity';
import { RecordActions } from './record-actions';
import { RecordPanel } from './record-panel';
import { RolePrompt } from './record-prompts';

/** A form needs more room than a list of findings. */
const Halves = styled(SplitView)`
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  > section:first-of-type {
    padding: ${space(4, 6, 16)};
    background: ${color.paper};
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
    > section:first-of-type {
      padding: ${space(4, 4, 12)};
    }
  }
`;

const Column = styled.div`
  max-width: ${space(200)};
`;

function RopaView({ ropa }: { ropa: EntityRopa }): ReactElement {
  const { dpas, active_dpa } = useEntity();
  const [params] = useSearchParams();
  const sides = sidesOf(ropa.user_role);
  const side = sides.find((each) => each === params.get('side')) ?? sides[0];
  const record = ropa.records.find(({ user_role }) => user_role === side);
  const textId = record?.text_id ?? null;
  const { focus, shown, front, show, showPanel } = useDocumentFocus(textId);
  if (!side) {
    return (
      <EntityPage>
        <RolePrompt />
      </EntityPage>
    );
  }

  // The sources open the DPA that they were drafted from, even once another is active.
  const drawnFrom = textId && Object.values(record?.sources ?? {})[0]?.dpa_id;
  const dpa = dpas.find(({ dpa_id, failed, processing }) =>
    drawnFrom ? dpa_id === drawnFrom : dpa_id === active_dpa && !failed && !processing,
  );
  const actions = record && <RecordActions record={record} side={side} />;
  const panel = <RecordPanel ropa={ropa} side={side} record={record} shown={shown} onShow={show} />;
  if (!dpa) {
    return (
      <EntityPage actions={actions}>
        <Column>{panel}</Column>
      </EntityPage>
    );
  }
  return (
    <Halves $front={front}>
      <EntityHeader
        actions={
          <>
            <NarrowOnlyButton onClick={() => show()}>Document</NarrowOnlyButton>
            {actions}
          </>
        }
      />
      <section aria-label="Record of processing">{panel}</section>
      <DocumentViewer
        key={dpa.dpa_id}
        dpaId={dpa.dpa_id}
        textId={drawnFrom ? textId : undefined}
        fileName={dpa.dpa_file_name}
        focus={focus}
        isInFront={front === 'document'}
        onBack={showPanel}
      />
    </Halves>
  );
}

export function RopaPage(): ReactElement {
  const { entity_id, processing } = useEntity();
  const query = useRead(
    '/api/entity/ropa/get_entity_ropa',
    { entity_id },
    { isPending: ({ ropa_ai_processing }) => ropa_ai_processing || processing },
  );
  useRefreshOnChange(query.data?.ropa_ai_processing);
  if (query.data) return <RopaView ropa={query.data} />;
  return (
    <EntityPage>
      <Loaded query={query}>{() => null}</Loaded>
    </EntityPage>
  );
}

import { FileDown, Lightbulb, Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import {
  ANSWER_LABELS,
  ANSWERS,
  BREACH_LIST,
  INSIGHTS,
  TEXT_INSIGHT_IDS,
  type TextInsightId,
} from '#contract/rules/insights';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useListParams, useSort } from '#src/lib/use-list-params';
import { FilterBar, SORTS } from '#src/shared/entity-filters/filter-bar';
import { filterIn, inOwnTimeZone, isFiltered, NO_FILTERS } from '#src/shared/entity-filters/filter-params';
import { useListAddress } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { NotFoundPage } from '#src/shared/not-found-page';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches } from '#src/ui/filters';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabButtons } from '#src/ui/tab-buttons';
import { InsightTable } from './insight-table';
import { NotifyDialog } from './notify-dialog';

const EMPTY = {
  yes: 'No active entity’s DPA says this.',
  no: 'Every DPA that has been assessed says this.',
  unknown: 'Every active entity has a DPA that could be assessed.',
};

function InsightList({ id }: { id: TextInsightId }): ReactElement {
  const { name, desc, timed = false } = INSIGHTS[id];
  const [search] = useSearchParams();
  const params = useListParams();
  const sortBy = useSort(SORTS);
  const { page, recordsPerPage, txt, change } = params;
  const answer = ANSWERS.find((word) => word === search.get('answer')) ?? 'yes';
  const filter = { ...filterIn(search), status: 'Active' as const, txt };
  const shown = { ...inOwnTimeZone(filter), insight_id: id, answer, sortBy };
  const list = useRead('/api/insights/get_list', { ...shown, page, recordsPerPage }, { keepPrevious: true });
  const exportList = useAction('/api/insights/export_excel', saveExport);
  const [isNotifying, setNotifying] = useState(false);
  const counts = list.data?.answers;
  const total = counts?.[answer] ?? 0;
  useListAddress(name);

  return (
    <PageBody>
      <PageHeading
        title={name}
        caption={desc}
        back={{ to: '/insights', label: 'Insights' }}
        actions={
          <>
            <Button disabled={total === 0} busy={exportList.isPending} onClick={() => exportList.mutate(shown)}>
              <FileDown /> Export
            </Button>
            {useCan('user') && (
              <Button disabled={total === 0} onClick={() => setNotifying(true)}>
                <Send /> Notify these entities
              </Button>
            )}
          </>
        }
      />
      <Stack $gap={3}>
        <TabButtons
          label="Answer"
          values={ANSWERS}
          current={answer}
          textOf={(word) => ANSWER_LABELS[word]}
          countOf={(word) => counts?.[word]}
          onChoose={(word) => change({ answer: word })}
        />
        <FilterBar filter={filter} sortBy={sortBy} change={change} />
        <Loaded query={list}>
          {({ entities }) =>
            total > 0 ? (
              <>
                <InsightTable name={name} isTimed={timed && answer === 'yes'} entities={entities} />
                <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
              </>
            ) : (
              <Card>
                {isFiltered(filter) ? (
                  <NoMatches noun="entity" onClear={() => change({ ...NO_FILTERS, txt: '' })} />
                ) : (
                  <EmptyState icon={Lightbulb} title="No entities here">
                    {EMPTY[answer]}
                  </EmptyState>
                )}
              </Card>
            )
          }
        </Loaded>
      </Stack>
      {isNotifying && (
        <NotifyDialog shown={shown} isFiltered={isFiltered(filter)} onClose={() => setNotifying(false)} />
      )}
    </PageBody>
  );
}

export function InsightPage(): ReactElement {
  const asked = useParams().id;
  if (asked === BREACH_LIST) return <Navigate to={`/insights/${INSIGHTS[BREACH_LIST].path}`} replace />;
  const id = TEXT_INSIGHT_IDS.find((known) => known === asked);
  return id ? <InsightList key={id} id={id} /> : <NotFoundPage />;
}

import { ClipboardList, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { createAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_SORTS, ASSESSMENT_TYPE_IDS } from '#contract/rules/assessment-types';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useListParams, useSort } from '#src/lib/use-list-params';
import { ListPages } from '#src/shared/list-pages';
import { ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches } from '#src/ui/filters';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { AssessmentTable } from './assessment-table';
import { Filters } from './filters';

export function AssessmentListPage(): ReactElement {
  const listParams = useListParams();
  const sortBy = useSort(ASSESSMENT_SORTS);
  const { page, recordsPerPage, change } = listParams;
  const [params] = useSearchParams();
  const type = ASSESSMENT_TYPE_IDS.find((id) => id === params.get('type'));
  const document = (['yes', 'no'] as const).find((word) => word === params.get('document'));
  const values = { name: params.get('name') ?? '', entity: params.get('entity') ?? '', type, document, sortBy };
  const list = useRead('/api/dpia/get_list_of_dpias', { ...values, page, recordsPerPage }, { keepPrevious: true });
  const isFiltered = Boolean(values.name || values.entity || type || document);
  const isFirstRun = list.data?.total === 0 && !isFiltered && !list.isPlaceholderData;

  const create = useCan('user') && (
    <ButtonLink to={createAddress({ entity: values.entity })} $look="primary">
      <Plus /> New assessment
    </ButtonLink>
  );
  const empty = isFirstRun ? (
    <EmptyState icon={ClipboardList} title="No assessments yet" action={create}>
      Answer plain questions about how you use personal data, and Proviso writes the impact assessment, legitimate
      interests assessment or transfer assessment.
    </EmptyState>
  ) : (
    <NoMatches noun="assessment" onClear={listParams.clear} />
  );

  return (
    <PageBody>
      <PageHeading
        title="Assessments"
        caption="Weigh the risks to people before you use their data, and keep the record."
        actions={!isFirstRun && create}
      />
      <Stack $gap={3}>
        {!isFirstRun && <Filters values={values} entities={list.data?.entities ?? []} onChange={change} />}
        <Loaded query={list}>
          {({ list_of_dpias, total }) =>
            total === 0 ? (
              <Card>{empty}</Card>
            ) : (
              <>
                <AssessmentTable assessments={list_of_dpias} />
                <ListPages params={listParams} total={total} isStale={list.isPlaceholderData} />
              </>
            )
          }
        </Loaded>
      </Stack>
    </PageBody>
  );
}

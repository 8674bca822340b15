import { SearchX } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import { lackingBatch, resultsOnPage } from '#machines/search/batches';
import { useWayBack } from '#src/shared/list-address';
import { EmptyState } from '#src/ui/empty-state';
import { ItemList } from '#src/ui/item-list';
import { Stack } from '#src/ui/layout';
import { LoadFailure } from '#src/ui/loaded';
import { NarrowPage, PageHeading } from '#src/ui/page';
import { Pagination } from '#src/ui/pagination';
import { Skeleton } from '#src/ui/progress';
import { searchAddress } from './addresses';
import { NotSearchedNotice } from './not-searched-notice';
import { ResultItem } from './result-item';
import { SearchForm } from './search-form';
import { SearchTips } from './search-tips';
import { useSearch } from './use-search';

const Body = styled(NarrowPage)`
  > [tabindex='-1'] {
    outline: none;
  }
`;

export function SearchPage(): ReactElement {
  const [state, send] = useSearch();
  const navigate = useNavigate();
  const outcome = useRef<HTMLDivElement>(null);
  const { txt, page, total, notSearched } = state.context;
  const hasResults = state.matches('results') && lackingBatch(state.context) === undefined;
  const isLoading = state.matches('loading') || (state.matches('results') && !hasResults);
  useWayBack('Search');

  function turnTo(next: number): void {
    void navigate(searchAddress(txt, next));
    outcome.current?.focus({ preventScroll: true });
  }

  return (
    <Body>
      <PageHeading title="Search" caption="Every page of every DPA, scans included." />
      <SearchForm term={txt} onSearch={(text) => send({ type: 'search', txt: text })} />
      <Stack ref={outcome} tabIndex={-1}>
        <div aria-live="polite">
          {hasResults && <h2>Results Found: {total}</h2>}
          {state.matches('empty') && (
            <EmptyState icon={SearchX} title="No Results Found">
              A result is one page that holds all the words. Try fewer words, and at least one without a minus.
            </EmptyState>
          )}
          {state.matches('idle') && <SearchTips />}
          {isLoading && <Skeleton rows={5} />}
          {state.matches('failed') && (
            <LoadFailure onRetry={() => send({ type: 'retry' })}>
              Oops, something went wrong. Please try again
            </LoadFailure>
          )}
        </div>
        {(hasResults || state.matches('empty')) && <NotSearchedNotice counts={notSearched} />}
        {hasResults && (
          <>
            <ItemList aria-label="Results">
              {resultsOnPage(state.context).map((result, row) => (
                <ResultItem key={`${page}.${row}`} result={result} txt={txt} />
              ))}
            </ItemList>
            <Pagination page={page} total={total ?? 0} pageSize={DEFAULT_RECORDS_PER_PAGE} onChange={turnTo} />
          </>
        )}
      </Stack>
    </Body>
  );
}

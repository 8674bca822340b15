import { CircleCheck, FileDown, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Shortfall, Shortfalls } from '#contract/insights';
import { countOf } from '#contract/rules/count-of';
import { TERM_ITEMS, TERMS } from '#contract/rules/flags';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { useWayBack } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { PageBody, PageHeading } from '#src/ui/page';
import { Section } from '#src/ui/section';
import { TabButtons } from '#src/ui/tab-buttons';
import { Table, type Column } from '#src/ui/table';
import { NameCell, SourceCell } from './entity-cells';
import { SHORTFALL_WORDS } from './shortfall-words';

type Party = NonNullable<Shortfalls['strictest']> & Partial<Pick<Shortfall, 'customers'>>;

function Parties({ label, promise, parties }: { label: string; promise: string; parties: Party[] }): ReactElement {
  const columns: Column<Party>[] = [
    { heading: 'Name', width: '28%', cell: (party) => <NameCell {...party} /> },
    {
      heading: promise,
      width: '22%',
      cell: (party) => (
        <>
          <strong>{party.promise}</strong>
          {party.customers && <Muted>Less than we promise {countOf(party.customers, 'customer')}</Muted>}
        </>
      ),
    },
    { heading: 'The contract says', cell: (party) => <SourceCell {...party} /> },
  ];
  return <Table label={label} columns={columns} items={parties} keyOf={({ entity_id }) => entity_id} />;
}

function NotCompared({ unknown_vendors, unknown_customers }: Shortfalls): ReactElement | null {
  const counts = Object.entries({ vendor: unknown_vendors, customer: unknown_customers }).filter(([, count]) => count);
  if (counts.length === 0) return null;
  const who = counts.map(([word, count]) => countOf(count, word)).join(' and ');
  return <Notice tone="neutral">{who} could not be compared, for want of a DPA that has been assessed.</Notice>;
}

export function ShortfallsPage(): ReactElement {
  const [search] = useSearchParams();
  const params = useListParams();
  const { page, recordsPerPage, change } = params;
  const term = TERM_ITEMS.find((item) => item === search.get('term')) ?? TERM_ITEMS[0];
  const shown = { term, sub_processors_only: search.get('only') === 'sub-processors' };
  const list = useRead('/api/insights/get_shortfalls', { ...shown, page, recordsPerPage }, { keepPrevious: true });
  const exportList = useAction('/api/insights/export_shortfalls', saveExport);
  useWayBack('Vendors’ promises');

  const choice = (
    <Select
      aria-label="Vendors"
      style={{ width: 'auto' }}
      value={search.get('only') ?? ''}
      onChange={({ target }) => change({ only: target.value })}
    >
      <option value="">All vendors</option>
      <option value="sub-processors">Sub-processors only</option>
    </Select>
  );

  return (
    <PageBody>
      <PageHeading
        title="Where vendors promise less than we do"
        caption="A sub-processor must be bound by the same obligations as we are (Article 28(4))."
        back={{ to: '/insights', label: 'Insights' }}
        actions={
          <>
            {choice}{' '}
            <Button disabled={!list.data?.total} busy={exportList.isPending} onClick={() => exportList.mutate(shown)}>
              <FileDown /> Export
            </Button>
          </>
        }
      />
      <TabButtons
        label="Term"
        values={TERM_ITEMS}
        current={term}
        textOf={(item) => TERMS[item].name}
        onChoose={(item) => change({ term: item })}
      />
      <Loaded query={list}>
        {(data) => (
          <Stack $gap={6}>
            <NotCompared {...data} />
            {data.strictest ? (
              <>
                <Section title="Our strictest promise">
                  <Parties label="Our strictest promise" promise="We promise them" parties={[data.strictest]} />
                </Section>
                <Section title="Vendors that fall short" caption={SHORTFALL_WORDS[term]}>
                  {data.total > 0 ? (
                    <>
                      <Parties label="Vendors that fall short" promise="They promise us" parties={data.vendors} />
                      <ListPages params={params} total={data.total} isStale={list.isPlaceholderData} />
                    </>
                  ) : (
                    <Card>
                      <EmptyState icon={CircleCheck} title="None falls short">
                        Each vendor that could be compared promises at least as much as we do.
                      </EmptyState>
                    </Card>
                  )}
                </Section>
              </>
            ) : (
              <Card>
                <EmptyState icon={Scale} title="Nothing to compare with">
                  No customer’s DPA sets a period for this. An entity is a customer when its role is “We process for
                  them”.
                </EmptyState>
              </Card>
            )}
          </Stack>
        )}
      </Loaded>
    </PageBody>
  );
}

import type { ReactElement } from 'react';
import type { RegisterFormat, Snapshot } from '#contract/ropa';
import { countOf } from '#contract/rules/count-of';
import { saveExport } from '#src/lib/download';
import { formatInstant } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { ItemHead } from '#src/ui/item-list';
import { Card, Muted } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { PagedItems } from './paged-items';

function Item({ acct_ropa_id, created_at, created_by, records, gaps }: Snapshot): ReactElement {
  const fetchFile = useAction('/api/ropa/get_acct_ropa', ({ file }) => file && saveExport(file));
  const when = formatInstant(created_at);
  const button = (format: RegisterFormat, label: string): ReactElement => (
    <Button
      $small
      aria-label={`${label} of ${when}`}
      busy={fetchFile.isPending && fetchFile.variables.format === format}
      onClick={() => fetchFile.mutate({ acct_ropa_id, format })}
    >
      {label}
    </Button>
  );
  return (
    <li>
      <ItemHead>
        <div>
          <time dateTime={created_at}>{when}</time>
          <Muted>{[created_by, countOf(records, 'record'), countOf(gaps, 'gap')].join(' · ')}</Muted>
        </div>
        {button('xlsx', 'Excel')}
        {button('pdf', 'PDF')}
      </ItemHead>
    </li>
  );
}

export function SnapshotList({ snapshots }: { snapshots: Snapshot[] }): ReactElement {
  return (
    <Section title="Snapshots">
      {snapshots.length === 0 ? (
        <Card $padded>
          <Muted>
            None yet. Each download is kept here, dated and unchanged, so that you can show what you handed over.
          </Muted>
        </Card>
      ) : (
        <PagedItems label="Snapshots" items={snapshots}>
          {(snapshot) => <Item key={snapshot.acct_ropa_id} {...snapshot} />}
        </PagedItems>
      )}
    </Section>
  );
}

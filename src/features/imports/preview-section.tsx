import { useState, type ReactElement } from 'react';
import type { ImportOutcome } from '#contract/imports';
import { countOf } from '#contract/rules/count-of';
import { Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Pagination } from '#src/ui/pagination';
import { Table, type Column } from '#src/ui/table';
import { ProblemList } from './problem-list';

const PAGE_SIZE = 15;

interface Props<Item> {
  preview: ImportOutcome & { rows: Item[] };
  columns: Column<Item>[];
  whenEmpty: string;
  isStale: boolean;
}

export function PreviewSection<Item>({ preview, columns, whenEmpty, isStale }: Props<Item>): ReactElement {
  const { errors, warnings } = preview;
  const rows: Item[] = preview.rows;
  const [chosenPage, setPage] = useState(1);
  const page = Math.min(chosenPage, Math.ceil(rows.length / PAGE_SIZE));
  const items = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return (
    <Stack as="section" $gap={3} aria-label="Preview" aria-busy={isStale}>
      <h2>Preview</h2>
      <ProblemList tone="bad" title={`${countOf(errors.length, 'row')} cannot be imported`} problems={errors} />
      <ProblemList tone="warning" title="Worth checking" problems={warnings} />
      {rows.length > 0 ? (
        <Table label="Preview" columns={columns} items={items} keyOf={(item) => String(items.indexOf(item))} />
      ) : (
        <Notice tone="neutral">{whenEmpty}</Notice>
      )}
      {rows.length > PAGE_SIZE && (
        <Pagination page={page} total={rows.length} pageSize={PAGE_SIZE} onChange={setPage} />
      )}
    </Stack>
  );
}

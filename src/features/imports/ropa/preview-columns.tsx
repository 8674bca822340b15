import type { ReactElement } from 'react';
import type { PreviewRecord } from '#contract/ropa-imports';
import { ROPA_TARGETS } from '#contract/rules/import-choices';
import { ROPA_ROLE_LABELS } from '#contract/rules/ropa';
import { Muted } from '#src/ui/layout';
import type { Column } from '#src/ui/table';
import { Excerpt, Lines, Outcome } from '../preview-cells';
import { RecordDetails } from './record-details';

function excerpts(...texts: [label: string, text: string | undefined][]): ReactElement | null {
  const given = texts.filter(([, text]) => text);
  if (given.length === 0) return null;
  return (
    <Lines>
      {given.map(([label, text]) => (
        <Excerpt key={label}>
          <strong>{label}</strong> {text}
        </Excerpt>
      ))}
    </Lines>
  );
}

export const PREVIEW_COLUMNS: Column<PreviewRecord>[] = [
  {
    heading: 'Activity',
    width: '22%',
    cell: (row) => (
      <Lines>
        <strong>{row.name}</strong>
        <Muted>{`${ROPA_ROLE_LABELS[row.user_role ?? '']} · ${row.place}`}</Muted>
      </Lines>
    ),
  },
  {
    heading: 'Processing',
    cell: (row) =>
      excerpts(
        ['Why:', row.purpose_processing ?? row.categories_of_processing],
        ['Whose:', row.data_subjects],
        ['What:', row.personal_data_processed],
      ),
  },
  {
    heading: 'Sharing and keeping',
    cell: (row) =>
      excerpts(['Shared with:', row.recipients], ['Sent to:', row.countries], ['Kept:', row.retention_schedule]),
  },
  {
    heading: 'Result',
    width: '14%',
    cell: ({ outcome, replaces }) => (
      <Outcome outcome={outcome} replaces={replaces.map(({ field, value }) => [ROPA_TARGETS[field], value])} />
    ),
  },
  { heading: 'All fields', width: '10%', isActions: true, cell: (row) => <RecordDetails record={row} /> },
];

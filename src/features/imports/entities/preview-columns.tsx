import type { ReactElement, ReactNode } from 'react';
import type { PreviewRow } from '#contract/imports';
import { countryName } from '#contract/rules/countries';
import { describeValue } from '#contract/rules/entity-words';
import { COLUMN_TARGETS } from '#contract/rules/import-choices';
import { ROLE_LABELS } from '#contract/rules/roles';
import { formatDate } from '#src/lib/format';
import { Muted } from '#src/ui/layout';
import type { Column } from '#src/ui/table';
import { Excerpt, Lines, Outcome } from '../preview-cells';

const withoutTitle = (note: string): string => note.slice(note.indexOf('\n') + 1);

function stacked(...values: ReactNode[]): ReactElement | null {
  const [first, ...rest] = values.filter(Boolean);
  if (!first) return null;
  return (
    <Lines>
      {first}
      {rest.map((value, index) => (
        <Muted key={index}>{value}</Muted>
      ))}
    </Lines>
  );
}

export const PREVIEW_COLUMNS: Column<PreviewRow>[] = [
  { heading: 'Row', width: '6%', hideOnPhone: true, cell: ({ row }) => <Muted>{row}</Muted> },
  {
    heading: 'Entity',
    width: '24%',
    cell: (row) =>
      stacked(
        <strong key="name">{row.entity_name}</strong>,
        row.entity_legal_name,
        row.entity_address,
        [row.entity_region, row.entity_country && countryName(row.entity_country)].filter(Boolean).join(', '),
        row.entity_phone_number,
      ),
  },
  {
    heading: 'Relationship',
    cell: (row) =>
      stacked(
        row.user_role && ROLE_LABELS[row.user_role],
        row.is_sub_processor && 'Sub-processor',
        row.is_independent_controller && 'Independent controller',
        row.effective_date && `From ${formatDate(row.effective_date)}`,
        row.active === false && 'Archived',
      ),
  },
  {
    heading: 'Contacts',
    cell: ({ contacts }) => stacked(...contacts.flatMap(({ name, email }) => [name, email !== name && email])),
  },
  { heading: 'Note', width: '22%', cell: ({ note }) => note && <Excerpt>{withoutTitle(note)}</Excerpt> },
  {
    heading: 'Result',
    width: '14%',
    cell: ({ outcome, replaces }) => (
      <Outcome
        outcome={outcome}
        replaces={replaces.map(({ field, value }) => [COLUMN_TARGETS[field], describeValue(field, value)])}
      />
    ),
  },
];

import type { RegisterChoices, RegisterPreview } from '#contract/ropa-imports';
import type { RopaTarget } from '#contract/rules/import-choices';
import { ROPA_LABELS, ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { Refusal } from '#server/platform/errors';
import { listOf, said, sampleOf } from '../wording';
import type { Source } from './layouts/found';
import { isNamedBy, keyOf } from './map-columns';

export interface Shown {
  source: Source;
  target: RopaTarget;
  text?: string;
}

type Columns = RegisterPreview['columns'];

export function assertColumnsExist(sources: Source[], { columns = [] }: RegisterChoices): void {
  const [unknown] = columns.find(([key]) => !sources.some((source) => isNamedBy(source, key))) ?? [];
  if (unknown === undefined) return;
  const known = listOf([...new Set(sources.map(({ label }) => label))]);
  throw new Refusal(400, `The file has no column “${unknown}”. It has ${known}.`, { field: 'columns' });
}

/** One for each heading, however many sheets have it. One that fills a field for some activities shows that field. */
export function describeColumns(shown: Shown[]): Columns {
  const columns = new Map<string, { heading: string; target: RopaTarget; texts: string[] }>();
  const keys = new Map<Source, string>();
  for (const { source, target, text } of shown) {
    const key = keys.get(source) ?? keyOf(source);
    const column = columns.get(key) ?? { heading: source.label, target, texts: [] };
    keys.set(source, key);
    columns.set(key, column);
    if (text && (column.target === 'note' || column.texts.length === 0)) column.target = target;
    if (text && column.texts.length < 3) column.texts.push(text);
  }
  return [...columns].map(([key, { heading, target, texts }]) => ({ key, heading, target, sample: sampleOf(texts) }));
}

export function warningsOnColumns(columns: Columns): string[] {
  const headings = (wanted: RopaTarget): string[] =>
    columns.filter(({ target, sample }) => sample && target === wanted).map(({ heading }) => heading);
  return [
    ...said(headings('note'), 'These fit no field, and are kept in a note among the internal comments'),
    ...said(headings('skip'), 'These columns are left out'),
  ];
}

/** A column that only mentions a field's subject is likeliest to go unnoticed beside the one that holds it. */
export const warningsOnSharedFields = (columns: Columns): string[] =>
  ROPA_TEXT_FIELDS.flatMap((field) => {
    const headings = columns.filter(({ target, sample }) => sample && target === field).map(({ heading }) => heading);
    return headings.length > 1 ? said(headings, `These columns all go into “${ROPA_LABELS[field]}”`) : [];
  });

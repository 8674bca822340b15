import type { Cell } from '#server/platform/documents/blocks';
import type { Tone } from '#server/platform/documents/look';
import { capitalised } from './free-text';
import type { Part } from './prose';
import type { Scope } from './scope';
import { asName, labelOf, NOT_ANSWERED, phraseOf } from './words';

const OPTIONS_BY_TONE: [Tone, string[]][] = [
  ['good', ['yes', 'signed', 'passed', 'pass', 'proceed', 'low']],
  ['warning', ['partly', 'draft', 'pending', 'pass_with_safeguards', 'proceed_with_measures', 'medium']],
  ['bad', ['no', 'none', 'unstated', 'failed', 'fail', 'alternative', 'ineffective', 'suspend', 'high']],
];

/** A question's id gives its answer in plain words. */
export type Field = string | { graded: string };

/** For a choice or a rating in which “yes” and “low” are the good answers. */
export function graded(questionId: string): Field {
  return { graded: questionId };
}

export function toneOf(optionId: string | undefined): Tone | undefined {
  return OPTIONS_BY_TONE.find(([, ids]) => ids.some((id) => id === optionId))?.[0];
}

const idOf = (field: Field): string => (typeof field === 'string' ? field : field.graded);

/** Empty where the question is not asked. */
export function cellOf(scope: Scope, field: Field): Cell {
  const live = scope.find(idOf(field));
  if (!live) return '';
  const { question, value } = live;
  if (!value) return { text: NOT_ANSWERED, tone: 'neutral' };
  if (question.type === 'date') return phraseOf(live);
  if (question.type === 'text') return capitalised(value.text);
  const text = value.items.map(({ label }) => asName(label)).join(question.type === 'country' ? ', ' : '; ') || 'None';
  const tone = typeof field === 'string' ? undefined : toneOf(value.items[0]?.id);
  return tone ? { text, tone } : text;
}

/** A row for each question that is asked, under its label. */
export function facts(...fields: Field[]): Part {
  return (scope) => {
    const rows = fields.flatMap((field) => {
      const live = scope.find(idOf(field));
      return live ? [[labelOf(live), cellOf(scope, field)]] : [];
    });
    return rows.length > 0 ? [{ kind: 'table', shares: [0.32, 0.68], rows }] : [];
  };
}

type Column = [heading: string, share: number, content: Field | ((scope: Scope) => Cell)];

export const itemName = ({ name }: Scope): string => asName(name);

/** A row for each item of a list. An item about which nothing is asked has none. */
export function tableOf(listId: string, ...columns: Column[]): Part {
  return (scope) => {
    const rows = scope
      .each(listId)
      .map((item) =>
        columns.map(([, , content]) => (typeof content === 'function' ? content(item) : cellOf(item, content))),
      )
      .filter((cells) => cells.slice(1).some(Boolean));
    if (rows.length === 0) return [];
    return [
      { kind: 'table', headings: columns.map(([heading]) => heading), shares: columns.map(([, share]) => share), rows },
    ];
  };
}

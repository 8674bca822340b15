import type { AnswerValue, Condition, Item, Question, Rating, Reply } from '../../questionnaire';
import { countryName } from '../countries';
import { describeRating, levelOf } from '../risk-scale';
import { spellList } from '../spell-list';
import { OTHER } from './keys';

/** Any answer, in the one form that variables, branches, loops and reports read. */
export interface Value {
  /** Fit to stand in a sentence. */
  text: string;
  /** What was chosen or listed. A rating is one item, whose id is its level; text and dates have none. */
  items: Item[];
}

export function isRating(answer: AnswerValue | null | undefined): answer is Rating {
  return typeof answer === 'object' && answer !== null && !Array.isArray(answer);
}

export function idsIn(answer: AnswerValue | null | undefined): string[] {
  return [answer].flat().filter((entry) => typeof entry === 'string');
}

export function itemsIn(answer: AnswerValue | null | undefined): Item[] {
  return Array.isArray(answer) ? answer.filter((entry) => typeof entry !== 'string') : [];
}

function itemsOf(question: Question, { answer, other_text }: Reply): Item[] {
  if (isRating(answer)) return [{ id: levelOf(answer), label: describeRating(answer) }];
  if (question.type === 'country') return idsIn(answer).map((id) => ({ id, label: countryName(id) }));
  if (!('options' in question)) return itemsIn(answer);
  const chosen = idsIn(answer);
  const options = [...question.options, ...(question.other ? [{ id: OTHER, label: other_text || 'Other' }] : [])];
  return options.filter(({ id }) => chosen.includes(id)).map(({ id, label }) => ({ id, label }));
}

/** Null while the question is unanswered. */
export function valueOf(question: Question, reply: Reply | undefined): Value | null {
  if (!reply || reply.answer === null) return null;
  if (typeof reply.answer === 'string' && !('options' in question)) {
    const text = reply.answer.trim();
    return text ? { text, items: [] } : null;
  }
  const items = itemsOf(question, reply);
  return { text: spellList(items.map(({ label }) => label)) || 'None', items };
}

export function holds(value: Value | null | undefined, id: string): boolean {
  return value?.items.some((item) => item.id === id || item.pick === id) ?? false;
}

export function meets(value: Value | null | undefined, { any_of, none_of, at_least, at_most }: Condition): boolean {
  if (!value) return false;
  const held = (id: string): boolean => holds(value, id);
  const count = value.items.length;
  return (
    (any_of?.some(held) ?? true) && !none_of?.some(held) && count >= (at_least ?? 0) && count <= (at_most ?? count)
  );
}

function comparable(reply: Reply | undefined): string {
  const answer = reply?.answer ?? null;
  return JSON.stringify([answer, reply?.other_text ?? ''], ['id', 'label', 'pick', 'likelihood', 'severity']);
}

export function isSameReply(one: Reply | undefined, other: Reply | undefined): boolean {
  return comparable(one) === comparable(other);
}

import type { Question, Reply, Suggestion } from '#contract/questionnaire';
import { valueOf } from '#contract/rules/flow/values';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether an answer is a suggestion, accepted or edited. One that overrules it must not cite its sources. */
export function restsOn(question: Question, reply: Reply, { answer, other_text = '' }: Suggestion): boolean {
  const [given, suggested] = [valueOf(question, reply), valueOf(question, { answer, other_text })];
  if (!given || !suggested) return false;
  if (given.text === suggested.text) return true;
  if (question.type !== 'text') return given.items.some(({ id }) => suggested.items.some((item) => item.id === id));
  const [own, offered] = [new Set(wordsIn(given.text)), new Set(wordsIn(suggested.text))];
  return [...own].filter((word) => offered.has(word)).length * 2 > Math.min(own.size, offered.size);
}

import { countryInSentence } from '#contract/rules/countries';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { OTHER } from '#contract/rules/flow/keys';
import { spellDate } from '#contract/rules/spell-date';
import { spellList } from '#contract/rules/spell-list';
import { capitalised, midSentence, withoutFullStop } from './free-text';

const SMALL_NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const NOT_ANSWERED = 'Not yet answered';

export function numberInWords(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

export function counted(count: number, noun: string): string {
  return `${numberInWords(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function asName(text: string): string {
  return capitalised(withoutFullStop(text));
}

export function quoted(text: string): string {
  return `“${asName(text)}”`;
}

/** For a template's own words, in which only names and abbreviations have a second capital. */
function lowered(label: string): string {
  return label.replace(/^\p{Lu}(?=\p{Ll}*(?:$|[^\p{L} ]| [^\p{Lu}]))/u, (letter) => letter.toLowerCase());
}

export function labelOf({ question, text }: LiveQuestion): string {
  return question.label ?? text;
}

export function gap(live: LiveQuestion): string {
  return `[${NOT_ANSWERED}: ${live.text}]`;
}

/** An answer as it stands inside a sentence. It is empty for “none”, and while there is no answer. */
export function phraseOf(live: LiveQuestion | undefined): string {
  if (!live?.value) return '';
  const { question, value } = live;
  if (question.type === 'date') return spellDate(value.text);
  if (question.type === 'text') return midSentence(withoutFullStop(value.text));
  const phrases = value.items.map(({ id, label }) => {
    if (question.type === 'country') return countryInSentence(label);
    if (!('options' in question)) return label;
    if (id !== OTHER) return lowered(label);
    return live.answer?.other_text ? midSentence(withoutFullStop(label)) : 'others that are not specified';
  });
  return spellList(phrases);
}

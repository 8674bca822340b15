import { NONE } from '#contract/rules/ropa';
import type { RopaTextField } from '#contract/rules/ropa-fields';
import { readYesNo } from '../values/answers';
import { wordsOf } from './headings/read-label';

export interface Answer {
  text: string;
  qualifier?: string;
}

const NOTHING =
  /^(?:no?|false|faux|falsch|none|nil|n a|na|not applicable|no (?:international )?transfers?|nobody|no one|non|neant|aucune?|aucun transfert|sans objet|s o|non (?:applicable|concerne)|pas de transferts?|nein|kein(?:e|er|es)?|keine (?:\w*ubermittlung|weitergabe)|entfallt|nicht (?:zutreffend|anwendbar)|(?:datenubermittlung )?findet nicht statt(?: und ist auch nicht geplant)?)$/;

export const saysNone = (text: string): boolean => text.length < 80 && NOTHING.test(wordsOf(text));

export const isYesNo = (text: string): boolean => readYesNo(text) !== undefined && !/\d/.test(text);

const fragmentsOf = (text: string): string[] => text.split(/[,;\n]| – /).map(wordsOf);

/** A field's answers, one to a line. "None" stands only where nothing else is said. */
export function joinAnswers(field: RopaTextField, answers: Answer[]): string {
  const given = answers.filter(({ text }) => !saysNone(text));
  if (given.length === 0) return NONE;
  // "5 years" for each kind of data is simply "5 years".
  const isUniform =
    field === 'retention_schedule' && given.length > 1 && given.every(({ text }) => text === given[0]?.text);
  const [lines, held] = [new Set<string>(), new Set<string>()];
  for (const { text, qualifier } of given) {
    const fragments = fragmentsOf(text);
    // A list sheet says in brief what its form says in full.
    if (!qualifier && fragments.every((fragment) => held.has(fragment))) continue;
    lines.add(qualifier && !isUniform ? `${qualifier}: ${text}` : text);
    for (const fragment of fragments) held.add(fragment);
  }
  return [...lines].join('\n');
}

import { findAll } from './cue';
import type { Grammar } from './grammar';
import { plainForm } from './words';

const QUOTED_TERM = /^["“„«‘'] ?([^"“”«»]{2,60}?) ?["”“»’'](?!\p{L})/u;
const TERM_AND_COLON = /^([^:\t–—]{2,50}?) ?(?:[:\t–—]| - )/;
const MOST_WORDS_BEFORE_VERB = 7;

export interface Definition {
  term: string;
  /** In plain form. */
  meaning: string;
}

/** Reads a sentence, without its number, as a definition. Under a heading such as "Definitions" it needs no verb. */
export function definitionIn(sentence: string, grammar: Grammar, underDefinitions: boolean): Definition | null {
  const plain = plainForm(sentence.slice(0, 400));
  const quoted = QUOTED_TERM.exec(sentence);
  const [verb] = findAll(plain, grammar.means);
  if (verb) {
    const before = plain.slice(0, verb.start).trim();
    const most = quoted ? 4 * MOST_WORDS_BEFORE_VERB : MOST_WORDS_BEFORE_VERB;
    if (before && before.split(' ').length <= most) {
      return { term: quoted?.[1] ?? before, meaning: plain.slice(verb.end - 1) };
    }
  }
  const labelled = underDefinitions ? (quoted ?? TERM_AND_COLON.exec(sentence)) : null;
  if (!labelled?.[1]) return null;
  return { term: labelled[1], meaning: plainForm(sentence.slice(labelled[0].length, 400)) };
}

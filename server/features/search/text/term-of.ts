import { stemmer } from 'stemmer';
import { fold } from '#contract/rules/fold';

const LONGEST_TERM = 64;
const POSSESSIVE = /['’]s$/;
const MOST_REMEMBERED = 100_000;

/** British to American, mostly. A word that is changed by mistake is changed alike in the text and in the query. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=..[iy])s(?=(?:e[sdr]?|ers|ing|able|ations?|ational(?:ly)?)$)/, 'z'],
  [/(?<=ization)al(?:ly)?$/, ''],
  [/(?<=...)our(?=(?:s|ed|ing|abl[ey]|al)?$)/, 'or'],
  [/(?<=(?:lic|def|off)en)c(?=e|ing)/, 's'],
  [/(?<=cent)re(?=s?$)/, 'er'],
  [/(?<=program)me(?=s?$)/, ''],
  [/(?<=dg)e(?=ments?$)/, ''],
];

/** The stemmer would take a controller for a control, and an authority for an authorisation. */
const PARTY = /^(controller|authorit|importer|exporter|provider|customer|employer|employee)(?:s|y|ies)?$/;

/**
 * What the English stemmer leaves: the i that parts "notify" from "notification", and German, Dutch and Greek endings.
 * It takes French and Spanish plurals off as it is. A query's language is unknown, so all words get the same rules.
 */
const ENDING = /(?<=if)i$|(?<=.{4})(?:en)+$|(?<=.{6})ern$|(?<=.{3})(?:ουσ|εισ|εων|ων|ου|οι|[αεηο]σ?)$/u;

function stem(word: string): string {
  const party = PARTY.exec(word)?.[1];
  if (party) return party;
  const american = SPELLINGS.reduce((spelt, [british, change]) => spelt.replace(british, change), word);
  return stemmer(american).replace(ENDING, '');
}

const remembered = new Map<string, string>();

/**
 * The form in which a word is indexed and looked up; empty if nothing is left of it. A change here, or in how text is
 * cut into words, needs a migration that empties `search_pages`.
 */
export function termOf(word: string): string {
  const known = remembered.get(word);
  if (known !== undefined) return known;
  const letters = fold(word.slice(0, LONGEST_TERM))
    .replace(POSSESSIVE, '')
    .replaceAll('ς', 'σ')
    .replace(/[^\p{L}\p{N}]/gu, '');
  const term = stem(letters);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  // A slice keeps the whole page that it was cut from in memory, so the key is a copy.
  remembered.set(structuredClone(word), term);
  return term;
}

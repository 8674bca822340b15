import { aliasesIn } from './aliases';
import type { Side } from './contract';
import { type Cue, findAll, has } from './cue';
import type { Grammar } from './grammar';
import { casedForm, plainForm } from './words';

/** How many contrary uses it takes to turn a usual label round, as when "you" is the supplier. */
const WEIGHT_OF_CUSTOM = 4;
const LONGEST_NAME = 3;
const MOST_CANDIDATES = 30;

export function phrasesOf(list: string): string[] {
  return list.split(',').map((phrase) => plainForm(phrase).trim());
}

function sideByScore(score: number): Side | undefined {
  if (score === 0) return undefined;
  return score > 0 ? 'processor' : 'controller';
}

function wordBefore(text: string, at: number): string {
  return text.slice(text.lastIndexOf(' ', at - 1) + 1, at);
}

function occurrences(text: string, word: string): number {
  return text.split(` ${word} `).length - 1;
}

/** A name is used often and written with a capital. A brand in lower case has to prove itself by what it does. */
function isName(word: string, votes: number, cased: string, plain: string): boolean {
  if (!/\p{L}/u.test(word)) return false;
  const uses = occurrences(plain, word);
  const isCapitalised = occurrences(cased, word) <= uses / 4;
  return isCapitalised
    ? uses >= 3 && Math.abs(votes) >= Math.min(2, uses / 20)
    : Math.abs(votes) >= Math.max(4, uses / 10);
}

/** Extends a name's last word to the left for as long as the same capitalised word nearly always stands there. */
function fullName(name: string, cased: string, plain: string, grammar: Grammar): string {
  const counts = new Map<string, number>();
  let uses = 0;
  for (let at = plain.indexOf(` ${name} `); at >= 0; at = plain.indexOf(` ${name} `, at + 1)) {
    const word = wordBefore(cased, at);
    uses += 1;
    if (/^\p{Lu}/u.test(word)) counts.set(word.toLowerCase(), (counts.get(word.toLowerCase()) ?? 0) + 1);
  }
  const [word] = [...counts].find(([, count]) => count >= 0.7 * uses && count > 1) ?? [];
  if (!word || has(` ${word} `, grammar.notAParty)) return name;
  const longer = `${word} ${name}`;
  return longer.split(' ').length < LONGEST_NAME ? fullName(longer, cased, plain, grammar) : longer;
}

/** Where the "sub-processor" does the processor's duties, it is the processor, and whoever hired it the controller. */
function subProcessingLabels(votes: Map<string, number>, grammar: Grammar): [string, Side][] {
  const names = phrasesOf(grammar.names.SUBPROCESSOR);
  const spellingsOf = (word?: string): string[] => names.filter((name) => name.replace(' ', '') === word);
  const [busiest, count = 0] =
    [...votes]
      .filter(([word]) => word && (spellingsOf(word).length > 0 || !has(` ${word} `, grammar.notAParty)))
      .sort((a, b) => b[1] - a[1])[0] ?? [];
  const spellings = spellingsOf(busiest);
  if (count < WEIGHT_OF_CUSTOM || spellings.length === 0) return [];
  const upstream = phrasesOf(grammar.names.PROCESSOR).filter(
    (name) => (votes.get(name.split(' ').at(-1) ?? '') ?? 0) < 0,
  );
  return [
    ...spellings.map((name): [string, Side] => [name, 'processor']),
    ...upstream.map((name): [string, Side] => [name, 'controller']),
  ];
}

/** For each word, how often it acts as a processor, less how often as a controller. */
function countVotes(cased: string, plain: string, grammar: Grammar): Map<string, number> {
  const votes = new Map<string, number>();
  const vote = (word: string, weight: number): void => {
    const label = word.toLowerCase();
    votes.set(label, (votes.get(label) ?? 0) + weight);
  };
  const voteBefore = (cue: Cue, weight: number): void => {
    for (const { start } of findAll(plain, cue)) vote(wordBefore(cased, start), weight);
  };
  voteBefore(grammar.afterProcessor, 1);
  voteBefore(grammar.afterController, -1);
  for (const { end } of findAll(plain, grammar.beforeController)) {
    vote(cased.slice(end, cased.indexOf(' ', end)), -1);
  }
  return votes;
}

/**
 * Learns what a contract calls its parties from what they do: whoever "shall notify" or "will delete" is the
 * processor, and whoever "instructs" or is assisted is the controller. Preambles are too various to rely on.
 */
export function learnLabels(passages: string[], grammar: Grammar): Map<string, Side> {
  const cased = passages.map((text) => casedForm(text.replace(/\b(sub)-/gi, '$1'))).join('/');
  const plain = cased.toLowerCase();
  const usual = new Map<string, number>([
    ...phrasesOf(grammar.openLabels).map((label) => [label, 0] as const),
    ...phrasesOf(grammar.names.PROCESSOR).map((label) => [label, WEIGHT_OF_CUSTOM] as const),
    ...phrasesOf(grammar.names.CONTROLLER).map((label) => [label, -WEIGHT_OF_CUSTOM] as const),
  ]);
  const votes = countVotes(cased, plain, grammar);
  const labels = new Map<string, Side>();
  const strongest = [...votes].sort((a, b) => Math.abs(b[1]) - Math.abs(a[1])).slice(0, MOST_CANDIDATES);
  for (const [word, count] of strongest) {
    const custom = usual.get(word);
    if (custom === undefined && (has(` ${word} `, grammar.notAParty) || !isName(word, count, cased, plain))) continue;
    const side = sideByScore(count + (custom ?? 0));
    if (side) labels.set(custom === undefined ? fullName(word, cased, plain, grammar) : word, side);
  }
  for (const [label, side] of subProcessingLabels(votes, grammar)) labels.set(label, side);
  const sideOf = (label: string): Side | undefined => labels.get(label) ?? sideByScore(usual.get(label) ?? 0);
  for (const [alias, side] of aliasesIn(passages.join('\n'), sideOf)) {
    if (!has(` ${alias} `, grammar.notAParty)) labels.set(alias, side);
  }
  return labels;
}

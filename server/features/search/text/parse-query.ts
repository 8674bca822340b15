import { MAX_SEARCH_CHARACTERS } from '#contract/rules/limits';
import type { Phrase, TermQuery } from '#server/platform/database/full-text/text-index';
import { readWords } from './read-words';
import type { Word } from './scan-words';

/** A quotation, which may be left open, or else a run without spaces. A minus before either excludes it. */
const PIECE = /(?<minus>(?<!\S)[-−–])?(?:["“”„«»](?<quoted>[^"“”„«»]*)["“”„«»]?|[^\s"“”„«»]+)/gu;
/** Nearly every page has these, so beside other words they would only litter it with highlights. */
const FILLER = /^(?:an?|and|are|be|by|for|in|is|of|on|or|the|to|with)$/i;

interface Piece {
  typed: string;
  isExcluded: boolean;
  /** The ways in which it may be written. The first is as typed. */
  phrases: [Phrase, ...Phrase[]];
}

const termsOf = (words: Word[]): Phrase => words.map(({ term }) => term);

/** Words are read from the whole text, because "sub processor" and "Art. 28" reach across a space. */
function readPieces(text: string): Piece[] {
  const { words, readings } = readWords(text);
  return [...text.matchAll(PIECE)].flatMap(({ 0: typed, index, groups }): Piece[] => {
    const own = words.filter(({ start }) => start >= index && start < index + typed.length);
    if (own.length === 0) return [];
    const joined = readings.filter(
      ({ start, end }) => own.length === 2 && start === own[0]?.start && end === own[1]?.end,
    );
    return [
      { typed, isExcluded: Boolean(groups?.minus), phrases: [termsOf(own), ...joined.map(({ term }) => [term])] },
    ];
  });
}

function shorten(text: string): string {
  return text.length > MAX_SEARCH_CHARACTERS ? text.slice(0, MAX_SEARCH_CHARACTERS).replace(/\s\S*$/, '') : text;
}

/** Never fails. Gives nothing if there is no word to look for, as in a query of punctuation or exclusions alone. */
export function parseQuery(text: string): TermQuery | undefined {
  const pieces = readPieces(shorten(text));
  const groups: Piece[][] = [];
  const excluded: Phrase[] = [];
  let operator: string | undefined;
  for (const [index, piece] of pieces.entries()) {
    const mayOperate = !operator && index < pieces.length - 1;
    if (mayOperate && (piece.typed === 'NOT' || (['AND', 'OR'].includes(piece.typed) && groups.length > 0))) {
      operator = piece.typed === 'AND' ? undefined : piece.typed;
      continue;
    }
    if (piece.isExcluded || operator === 'NOT') excluded.push(...piece.phrases);
    else if (operator === 'OR') groups.at(-1)?.push(piece);
    else groups.push([piece]);
    operator = undefined;
  }
  if (groups.length === 0) return undefined;

  const telling = groups.filter((group) => !group.every(({ typed }) => FILLER.test(typed)));
  const wanted = (telling.length > 0 ? telling : groups).map((group) => group.flatMap(({ phrases }) => phrases));
  const inOrder = groups.length > 1 ? groups.flatMap(([first]) => first?.phrases[0] ?? []) : undefined;
  return { wanted: [...new Map(wanted.map((group) => [JSON.stringify(group), group])).values()], excluded, inOrder };
}

import { WORDINGS } from '../../languages/wordings';
import { anyOf, has, type Cue } from '../../structure/cue';
import { plainForm, wordsOf } from '../../structure/words';
import { KNOWN_PERIOD, STOCK_WORDS } from '../cues';
import type { Line } from '../dossier';
import { passageOf } from '../field-extent';
import { isTableHead, type Piece } from '../field-tables';
import { fieldsCalled, type Field } from '../fields';
import { LABELS } from '../labels';
import {
  ABOUT_FIRMS,
  ABOUT_THE_CONTRACT,
  DEFERS,
  DESCRIPTION,
  IN_GENERAL,
  LEADS_TO_LIST,
  LEFT_OPEN,
  OBLIGES,
  OTHER_MATTER,
  RULES_OUT,
  SAYS_MORE,
  SENSITIVE,
} from './cues';
import { itemsOf, tidy, type Entry } from './entries';

/** A part of Article 28(3)'s description of the processing. */
export type Particular = Exclude<keyof typeof LABELS, 'service' | 'places'>;

/** A denial this far into a sentence qualifies it, and stays in the entry. */
const WORDS_THAT_DENY = 14;
/** A short phrase on a line of its own, or one that opens with its own name, is an item without a bullet. */
const BARE_ITEM = /^(?:\S+ ){0,7}\S*[^.:\s]$|^(?:\S+ ){0,4}\S+:\s\S/;
/** As in "Data that is not in a backup is deleted", which says which data and denies nothing. */
const NARROWING = /\b(?:that|which) (?:is|are) not\b(?=[^.:;]*\b(?:be|is|are) (?:retained|kept|deleted|erased)\b)/;
const ASIDE = /^\([^()]*\.\)$/;
const LISTS: Particular[] = ['people', 'data', 'special'];

/** The words by which a sentence shows that it names something of the kind. */
function vocabularyOf(particular: Particular, { language }: Line): Cue | undefined {
  const { peopleGroup, dataKind, lengthOfTime } = WORDINGS[language].description;
  const cues: Partial<Record<Particular, Cue>> = {
    people: anyOf(peopleGroup, 'individuals'),
    data: dataKind,
    special: SENSITIVE,
    retention: anyOf(lengthOfTime, KNOWN_PERIOD),
  };
  return cues[particular];
}

export function isRuledOut({ text, line }: Piece): boolean {
  const opening = wordsOf(text.replace(/\([^()]*\)/g, '').replace(NARROWING, '')).slice(0, WORDS_THAT_DENY);
  const leadIn = line.leadIns.at(-1)?.text ?? '';
  return has(plainForm(opening.join(' ')), RULES_OUT) || has(plainForm(leadIn.replace(/\([^()]*\)/g, '')), RULES_OUT);
}

const onlyDefers = (plain: string): boolean => has(plain, DEFERS) && !has(plain, SAYS_MORE);

const saysOwnThing = (text: string): boolean =>
  wordsOf(text).some(
    (word, at, all) => (at === 0 || all.length < 5 || /^\p{Ll}/u.test(word)) && !STOCK_WORDS.has(word.toLowerCase()),
  );

function isItem({ line }: Piece, label: Line): boolean {
  const { kind, start } = passageOf(line);
  const opensItem = kind === 'item' && line.span.start === start && !/^\d+\.\d/.test(line.text);
  const isBare = kind === 'paragraph' && line.span.start === start && BARE_ITEM.test(line.text);
  return line.isOption === true || (line.passage !== label.passage && (opensItem || line.isRow || isBare));
}

type Sentence = Piece & { lines: Line[] };

const continuesSentence = ({ line }: Piece): boolean => line.leadIns.some(({ passage }) => passage === line.passage);

/** As in "people: (a) who …; (b) who …", or an item with a title, whose parts say little by themselves. */
function rejoined(pieces: Piece[]): Sentence[] {
  const whole: Sentence[] = [];
  for (const piece of pieces) {
    const last = whole.at(-1);
    const goesOn = last?.line.kind === 'heading' || (continuesSentence(piece) && /\((?:a|i)\)/.test(last?.text ?? ''));
    if (last?.line.passage === piece.line.passage && goesOn) {
      last.text += ` ${piece.line.text}`;
      last.lines.push(piece.line);
    } else whole.push({ ...piece, lines: [piece.line] });
  }
  return whole;
}

/** The pieces of a field that name something. The rest are remarks, denials and duties. */
function telling(
  particular: Particular,
  pieces: Sentence[],
  label: Line,
  names: (text: string) => boolean,
): Sentence[] {
  const isList = LISTS.includes(particular);
  const stated = pieces.filter(({ text, line }) => {
    const plain = plainForm(text);
    if (isRuledOut({ text, line }) || has(plain, ABOUT_THE_CONTRACT)) return false;
    if (particular === 'special' && has(plain, RULES_OUT)) return false;
    if (particular !== 'retention' && (ASIDE.test(text) || onlyDefers(plain))) return false;
    return names(text) || !(text.endsWith(':') || has(plain, LEFT_OPEN) || passageOf(line).kind === 'heading');
  });
  if (particular === 'retention') return stated.filter(({ text }) => names(text));
  if (particular === 'special')
    return stated.some(({ text }) => names(text))
      ? stated.filter((piece) => isItem(piece, label) || names(piece.text))
      : [];
  const opening = pieces.find(({ text }) => !text.endsWith(':'));
  const hasItems = stated.some((piece) => isItem(piece, label));
  return stated.filter((piece) => {
    if (isItem(piece, label)) return true;
    if (!isList) return piece === opening || continuesSentence(piece);
    // What follows an item's first sentence is a remark on it.
    if (piece.line.passage !== label.passage && passageOf(piece.line).kind === 'item' && hasItems) return false;
    const obliges = has(plainForm(piece.text), OBLIGES);
    if (names(piece.text)) return piece === opening || !obliges;
    return piece === opening && !hasItems && !obliges && saysOwnThing(piece.text);
  });
}

function entriesOf(particular: Particular, field: Field): Entry[] {
  const [label] = field.lines;
  if (!label) return [];
  const vocabulary = vocabularyOf(particular, label);
  const names = (text: string): boolean => vocabulary !== undefined && has(plainForm(text), vocabulary);
  return telling(particular, rejoined(field.pieces), label, names).flatMap((piece) => {
    const { text, lines } = piece;
    const [lead = ''] = LEADS_TO_LIST.exec(text) ?? [];
    const isMarked = lead.includes(':') || (LISTS.includes(particular) && !isItem(piece, label));
    const onlyLeads = !names(lead) && has(plainForm(lead), IN_GENERAL) && isMarked;
    const words = onlyLeads ? text.slice(lead.length) : text;
    const items = particular === 'retention' ? [tidy(words)] : itemsOf(words);
    return items.map((item) => ({ text: item, lines: [label, ...lines] }));
  });
}

/** Whether a field is about the entrusted data, and not a breach notice or a sub-processor, say. */
export function describesProcessing({ label: name, pieces, lines: [label] }: Field): boolean {
  if (!label || label.kind === 'definition') return false;
  if (isTableHead(label) && has(label.own, ABOUT_FIRMS)) return false;
  // A long section of that name is about the contract's term.
  if (!label.inAnnex && pieces.length > 3 && has(plainForm(name), '^ (duration | durée | duur | duración) $'))
    return false;
  const above = pieces[0]?.line.headings.split('/').slice(-3) ?? [];
  const nearest = above.findLast((heading) => has(heading, `${OTHER_MATTER} | ${DESCRIPTION}`));
  return nearest === undefined || has(nearest, DESCRIPTION);
}

/**
 * People and data count wherever they are listed. The other labels also head clauses about the contract itself, so
 * those come from the annexes, or failing that from the first clause that says anything.
 */
export function readParticular(lines: Line[], particular: Particular): Entry[] {
  const found = fieldsCalled(lines, LABELS[particular])
    .filter(describesProcessing)
    .map((field) => entriesOf(particular, field))
    .filter((entries) => entries.length > 0);
  if (LISTS.includes(particular)) return found.flat();
  const annexed = found.filter(([first]) => first?.lines[0]?.inAnnex);
  return annexed.length > 0 ? annexed.flat() : (found[0] ?? []);
}

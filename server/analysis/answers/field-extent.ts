import type { Passage } from '#contract/document';
import { has } from '../structure/cue';
import { plainForm } from '../structure/words';
import { asProse, type Line } from './dossier';
import { ANY_LABEL } from './labels';

const MOST_LINES = 120;
const LONGEST_LABEL = 140;
const LONGEST_LEAD_IN = 260;
/** As in "Duration: …" or a table's first cell. */
const MARK = /:(?!\/)|\s[–—-]\s/;
/** As in "The data subjects are …". */
const VERB = /\s(?:(?:may|can|will)\s)?(?:is|are|includes?|comprises?|sont|est|sind|umfass(?:t|en)|zijn|son)\s/;
/** As in "The data is stored in …", which says what is done and lists nothing. */
const PASSIVE = /^\s(?:is|are)\s(?!limited|restricted)\w+(?:ed|en)\s(?:to|on|in|by|of|at|for|until|an?|with|as|and)\b/;
/** As in "The types of data are described in the order, and include …". */
const POINTS_THEN_LISTS =
  /^\s(?:is|are)\s(?:described|set out|set forth|listed|specified)\s[^:;]*?\band (?:may )?includes?\s/;
const LATER_NUMBER = /^\(?(?![1ai][.)])(?:\d+|[a-z]|[ivx]+)[.)]\s/i;

export const passageOf = ({ paper, passage }: Line): Partial<Passage> => paper.document.passages[passage] ?? {};

/** A line as a label and what it says after that. */
export function partLabel({ kind, text }: Line): { label: string; rest: string } {
  const prose = asProse(text.replace(/^\d{1,2}\t/, '').replace(/:?\t/, ': '));
  const mark = MARK.exec(prose);
  const verb = kind === 'heading' ? null : VERB.exec(prose);
  const cut = mark && mark.index <= (verb ? LONGEST_LEAD_IN : Infinity) ? mark : verb;
  // "The categories of data that are transferred" is all label.
  const isRelative =
    prose.length <= LONGEST_LABEL && /(?:whose|which|that)\s[^,]*$/.test(prose.slice(0, (verb?.index ?? 0) + 1));
  const pointer = verb && cut === verb && POINTS_THEN_LISTS.exec(prose.slice(verb.index));
  if (pointer) return { label: prose.slice(0, verb.index), rest: prose.slice(verb.index + pointer[0].length) };
  if (!cut || (cut === verb && (isRelative || PASSIVE.test(prose.slice(cut.index))))) return { label: prose, rest: '' };
  return { label: prose.slice(0, cut.index), rest: prose.slice(cut.index + cut[0].length).trim() };
}

/** A sentence that merely opens with a label's words names no field. */
export function labelIn(line: Line): string | undefined {
  const { label, rest } = partLabel(line);
  const isSentence = !rest && line.kind !== 'heading' && label.endsWith('.') && label.split(' ').length > 8;
  const isRemark =
    passageOf(line).kind === 'item' && line.span.start !== passageOf(line).start && !/:|categor/i.test(line.text);
  const longest = line.text.includes(':') ? LONGEST_LEAD_IN : LONGEST_LABEL;
  if (isSentence || isRemark || label.length > longest || (line.kind === 'definition' && /\bmeans?\b/.test(line.text)))
    return undefined;
  return plainForm(label.replace(/^(?:[A-Z]\.\d{0,2}|art\w*\.? ?\d+)\s/i, '').replace(/\([^()]{4,}\)/g, ''));
}

const shapeOf = (line: Line): string => `${passageOf(line).kind} ${passageOf(line).level}`;
const isListed = (line: Line): boolean => passageOf(line).kind === 'item' || line.isRow || line.isOption === true;

/** Whether a line is part of the field, given that `previous` was. */
function continues(label: Line, previous: Line, line: Line, name: string): boolean {
  if (line.passage === previous.passage && line.kind !== 'heading' && (line.isRow || !partLabel(line).rest))
    return true;
  const opening = labelIn(line) ?? '';
  const isSameName = has(opening, `^ (${name})`);
  const isInner = isListed(line) && !line.isRow && shapeOf(line) !== shapeOf(label);
  if (has(opening, `^ ${ANY_LABEL}`) && !isSameName && !(isInner && !partLabel(line).rest)) return false;
  if (line.passage === previous.passage) return true;
  if (label.isRow) return line.isOption === true && !line.isRow;
  if (passageOf(label).kind === 'heading') {
    const isBeneath = (passageOf(line).level ?? 0) > (passageOf(label).level ?? 0);
    return passageOf(line).kind !== 'heading' || isBeneath || (line.kind !== 'heading' && !partLabel(label).rest);
  }
  const isAwaited = previous.text.endsWith(':') || (previous === label && !partLabel(label).rest);
  if (line.isOption && !line.isRow && (isAwaited || previous.isOption)) return true;
  // An item that opens with a title is still one of its list.
  if (line.kind === 'heading') return isInner && shapeOf(line) === shapeOf(previous);
  if (isListed(line) && !isListed(previous) && LATER_NUMBER.test(line.text)) return false;
  if (isListed(line)) return shapeOf(line) !== shapeOf(label) || line.leadIns.some(({ index }) => index >= label.index);
  return isAwaited;
}

/** The lines that belong to the label at `at`: its section if it is a heading, else its paragraph and what that leads to. */
export function linesAfter(lines: Line[], at: number, name: string): Line[] {
  const [label, ...following] = lines.slice(at, at + MOST_LINES);
  if (!label) return [];
  const end = following.findIndex(
    (line, index) => line.paper !== label.paper || !continues(label, following[index - 1] ?? label, line, name),
  );
  return end < 0 ? following : following.slice(0, end);
}

import { has, type Cue } from '../structure/cue';
import { plainForm, wordsOf } from '../structure/words';
import { POINTER } from './cues';
import { asProse, type Line } from './dossier';
import { labelIn, linesAfter, partLabel } from './field-extent';
import { columnCalled, columnOf, isTableHead, type Piece } from './field-tables';

const LONGEST_POINTER = 160;
const LONGEST_ECHO = 5;

/** What stands after a label: in its line, beneath it, or in its column. */
export interface Field {
  label: string;
  value: string;
  pieces: Piece[];
  /** The label's first. */
  lines: Line[];
}

function rowsFrom(lines: Line[], at: number): Line[] {
  const head = lines[at];
  const end = lines.findIndex(
    (line, index) => index > at && (!line.isRow || (line.passage !== head?.passage && isTableHead(line))),
  );
  return lines.slice(at, end < 0 ? undefined : end);
}

/** A heading is often followed by a sentence that says it again. */
function withoutLabel(line: Line, name: Cue): string {
  if (!has(labelIn(line) ?? '', `^ (${name})`)) return asProse(line.text);
  const { label, rest } = partLabel(line);
  return rest || (line.text.endsWith(':') || wordsOf(label).length <= LONGEST_ECHO ? '' : label);
}

function piecesOf(lines: Line[], name: Cue): Piece[] {
  const at = lines.findIndex(isTableHead);
  const head = lines[at];
  if (head) {
    const rows = rowsFrom(lines, at);
    const column = columnOf(head, rows, Math.max(columnCalled(head, name), 0));
    return [...piecesOf(lines.slice(0, at), name), ...column, ...piecesOf(lines.slice(at + rows.length), name)];
  }
  return lines.map((line) => ({ line, text: withoutLabel(line, name) }));
}

function fieldAt(lines: Line[], at: number, line: Line, name: Cue): Omit<Field, 'value'> | undefined {
  if (isTableHead(line)) {
    const column = columnCalled(line, name);
    if (column < 0) return undefined;
    const rows = rowsFrom(lines, at);
    return { label: line.text.split('\t')[column] ?? '', pieces: columnOf(line, rows, column), lines: rows };
  }
  if (!has(labelIn(line) ?? '', `^ (${name})`)) return undefined;
  const { label, rest } = partLabel(line);
  const after = linesAfter(lines, at, name);
  return { label, pieces: [{ text: rest, line }, ...piecesOf(after, name)], lines: [line, ...after] };
}

function saysSomething({ text, line }: Piece): boolean {
  return text !== '' && !line.isBlank && !(text.length < LONGEST_POINTER && has(plainForm(text), POINTER));
}

/** Each part of the documents that is headed or introduced by `name`, and says more than where to look. */
export function fieldsCalled(lines: Line[], name: Cue): Field[] {
  const taken = new Set<Line>();
  return lines.flatMap((line, at) => {
    const field = taken.has(line) ? undefined : fieldAt(lines, at, line, name);
    const pieces = field?.pieces.filter(saysSomething) ?? [];
    if (!field || pieces.length === 0) return [];
    for (const own of field.lines) taken.add(own);
    return [{ ...field, pieces, value: pieces.map(({ text }) => text).join('\n') }];
  });
}

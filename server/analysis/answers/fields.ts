import { has, type Cue } from '../structure/cue';
import { plainForm } from '../structure/words';
import { POINTER } from './cues';
import { asProse, type Line } from './dossier';

const LONGEST_LABEL = 140;
const MOST_LINES = 30;
/** As in "Duration: …", a table's first cell, or "The data subjects are …". */
const AFTER_LABEL = /[:\t]|\s(?:is|are|includes?|[–—])\s/;
const OPENS_FIELD = /^[^:\t]{1,70}[:\t]|^[^.]{1,50}\.?$/;

/** What stands after a label, in its line or beneath it. */
export interface Field {
  label: string;
  value: string;
  lines: Line[];
}

function isBareLabel({ kind, text }: Line): boolean {
  return kind === 'heading' || text.endsWith(':') || (text.length <= LONGEST_LABEL && !AFTER_LABEL.test(text));
}

/** The rest of the label's paragraph. Failing that, the next paragraph or the list that follows. */
function linesAfter(lines: Line[], at: number, label: Line): Line[] {
  const following = lines.slice(at + 1, at + 1 + MOST_LINES).filter(({ paper }) => paper === label.paper);
  const same = following.filter(({ passage }) => passage === label.passage);
  if (same.length > 0 || !isBareLabel(label)) return same;
  const shape = ({ paper, passage }: Line): string => {
    const { kind, level } = paper.document.passages[passage] ?? {};
    return `${kind} ${level}`;
  };
  const [first] = following;
  if (
    !first ||
    first.kind === 'heading' ||
    (shape(first) === shape(label) && OPENS_FIELD.test(asProse(first.text)) && first.text.includes(':'))
  )
    return [];
  const belongs = (line: Line): boolean =>
    line.passage === first.passage ||
    (line.kind !== 'heading' && shape(line) !== shape(label) && /^item|^row/.test(shape(line)));
  const end = following.findIndex((line) => !belongs(line));
  return end < 0 ? following : following.slice(0, end);
}

/** Each part of the documents that is headed or introduced by `name`, and says more than where to look. */
export function fieldsCalled(lines: Line[], name: Cue): Field[] {
  const taken = new Set<Line>();
  return lines.flatMap((line, at) => {
    if (taken.has(line)) return [];
    const text = asProse(line.text.replace(/:?\t/, ': '));
    if (line.kind === 'definition' && /\bmeans?\b/.test(text)) return [];
    if (!has(plainForm(text), `^ (${name})`)) return [];
    const cut = isBareLabel(line) ? null : AFTER_LABEL.exec(text);
    if (!isBareLabel(line) && (!cut || cut.index > LONGEST_LABEL)) return [];
    const rest = linesAfter(lines, at, line);
    const own = cut ? text.slice(cut.index + cut[0].length) : '';
    const value = [own, ...rest.map((next) => asProse(next.text))].filter(Boolean).join('\n').trim();
    const pointsElsewhere = value.length < 160 && has(plainForm(value), POINTER);
    if (!value || pointsElsewhere || /\[[^\]]*\]|_{3}/.test(value)) return [];
    for (const next of rest) taken.add(next);
    return [{ label: text.slice(0, cut?.index), value, lines: [line, ...rest] }];
  });
}

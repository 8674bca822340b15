import { has } from '../../structure/cue';
import { plainForm } from '../../structure/words';
import { asProse, type Line } from '../dossier';
import { affirms } from '../options';
import { ANNOUNCES_MEASURES, MEASURES, OTHER_MATTER, RULES_OUT, SECURITY_SECTION } from './cues';
import { tidy, type Entry } from './entries';

const FEWEST_IN_A_LIST = 3;
/** Article 30 asks for a general description, which a long annex is not. */
const LONGEST_LIST = 2500;
const LONGEST_MEASURE = 500;

const entryOf = (line: Line): Entry => ({ text: tidy(asProse(line.text.replace(/^\d+\t/, ''))), lines: [line] });
const namesMeasure = ({ text }: Line): boolean => MEASURES.some((cue) => has(plainForm(text), cue));

function isShortList(lines: Line[]): boolean {
  const known = lines.filter(namesMeasure).length;
  const length = lines.reduce((sum, { text }) => sum + text.length, 0);
  return lines.length >= FEWEST_IN_A_LIST && known * 5 >= lines.length && length <= LONGEST_LIST;
}

/** The contract's own list of security measures if it is short; otherwise one sentence for each kind of measure. */
export function readMeasures(lines: Line[]): Entry[] {
  const stated = lines.filter(
    (line) => affirms(line) && !line.isBlank && !has(line.plain, RULES_OUT) && line.text.length <= LONGEST_MEASURE,
  );
  const inSection = stated.filter(
    ({ headings, heading }) => has(headings, SECURITY_SECTION) && !has(heading, OTHER_MATTER),
  );
  const items = inSection.filter(
    ({ paper, passage, span, text, isOption }) =>
      isOption ||
      (paper.document.passages[passage]?.kind === 'item' &&
        paper.document.passages[passage].start === span.start &&
        !/^\d+\.\d|:$/.test(text)),
  );
  const announced = items.filter(({ leadIns }) => leadIns.some(({ plain }) => has(plain, ANNOUNCES_MEASURES)));
  const list = [items.filter(({ inAnnex }) => inAnnex), announced, items].find(isShortList);
  if (list) return list.map(entryOf);

  const elsewhere = stated.filter(
    ({ heading, isRow, leadIns }) => !isRow && leadIns.length === 0 && !has(heading, OTHER_MATTER),
  );
  const candidates = [...inSection.filter(({ inAnnex }) => inAnnex), ...inSection, ...elsewhere];
  const chosen = new Set(MEASURES.map((cue) => candidates.find(({ text }) => has(plainForm(text), cue))));
  return stated.filter((line) => chosen.has(line)).map(entryOf);
}
